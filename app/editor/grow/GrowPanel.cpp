#include "editor/grow/GrowPanel.h"

#include "generate/Generators.h"

#include <QLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QToolButton>

namespace mazewright {

GrowPanel::GrowPanel(Document& document, const ViewState& view, const GrowController::Actions& grow,
                     const FieldActions& field)
    : m_document(document), m_view(view), m_size(plainLabel()), m_level(plainLabel()), m_explanation(noteLabel())
{
    add(Phrase("Build", "Size"), sideBySide({m_size, nullptr, pushButton(field.resize, Phrase("Build", "Resize…"))}));
    QWidget* levels = add(Phrase("Build", "Level"), sideBySide({m_level, nullptr}));
    for (QAction* action : field.levels)
        levels->layout()->addWidget(toolButton(action));
    add({}, pushButton(field.shape, Phrase("Build", "Choose a shape…")));
    add({}, rule(Qt::Horizontal));

    m_method = add(Phrase("Build", "Method"),
                   m_fields.pick("generator", &GeneratorSetup::algorithm, generators(), &GeneratorInfo::id));
    add({}, m_explanation);
    m_difficulty =
        add(Phrase("Analysis", "Difficulty"), m_fields.choice("grade", &GeneratorSetup::difficulty),
            Phrase("Build", "Walls are swapped until the maze is this hard for its size. Automatic is medium for wall "
                            "growth, and leaves other methods and very large mazes as they come."));
    add(Phrase("Result", "Seed"), seedField(grow.reseed), Phrase("Cli", "The same seed gives the same maze."));
    m_wallRun = add(
        Phrase("Build", "Wall run"),
        m_fields.number("wallRun", &GeneratorSetup::wallRun, 1, GeneratorSetup::maxWallRun),
        Phrase("Build", "How many segments a wall grows from its own tip before another post is picked. Longer walls "
                        "make longer, more winding solutions."));
    m_loops = add(Phrase("Build", "Loops, %"), m_fields.number("loops", &GeneratorSetup::loops, 0, 100),
                  Phrase("Build", "The share of dead ends that are opened up into loops."));
    m_weave = add(Phrase("Build", "Weave, %"), m_fields.number("weave", &GeneratorSetup::weave, 0, 100),
                  Phrase("Build", "The share of straight corridors that get a tunnel under them."));
    m_density = add(Phrase("Build", "Density, %"),
                    m_fields.number("density", &GeneratorSetup::density, 1, GeneratorSetup::maxDensity),
                    Phrase("Build", "The share of cells that get an obstacle or terrain."));
    m_farthestEnds =
        add({}, m_fields.flag("farthestEnds", &GeneratorSetup::farthestEnds, Phrase("Build", "Longest solution")),
            Phrase("Build", "Puts start and goal at the two ends of the longest path."));
    add({}, sideBySide({pushButton(grow.one, Phrase("Build", "One step")),
                        pushButton(grow.animate, Phrase("Build", "Animate"))}));
    add({}, sideBySide({pushButton(grow.anew, Phrase("Build", "Grow anew")),
                        pushButton(field.clearWalls, Phrase("Build", "Clear walls"))}));

    m_fields.edited = [this](const GeneratorSetup& setup, Gesture gesture) {
        m_document.editSettings([&](Settings& settings) { settings.generator = setup; }, gesture);
    };
    connect(&m_document, &Document::changed, this, [this](const Change& change) {
        if (change.generator || change.size ||
            m_loops->isEnabled() != m_document.maze().fixtures().drawnSolution.empty())
            refresh();
    });
    connect(&m_view, &ViewState::changed, this, &GrowPanel::refresh);
    keepTranslated(this, [this] { refresh(); });
}

QWidget* GrowPanel::seedField(QAction* reseed)
{
    auto* seed = alignedToLanguage(new QLineEdit);
    keepTranslated(seed, [seed] { seed->setAccessibleName(translated(Phrase("Result", "Seed"))); });
    seed->setValidator(new QRegularExpressionValidator(QRegularExpression(QStringLiteral("[0-9]{0,19}")), seed));
    m_fields.bind(
        "seed", seed, &QLineEdit::textEdited,
        [](GeneratorSetup& setup, const QString& text) { setup.seed = text.toULongLong(); },
        [seed](const GeneratorSetup& setup) {
            if (seed->text().toULongLong() != setup.seed || !seed->hasFocus())
                seed->setText(QString::number(setup.seed));
        });
    QWidget* row = sideBySide({seed, toolButton(reseed)});
    row->setFocusProxy(seed);
    return row;
}

void GrowPanel::refresh()
{
    const Size size = m_document.maze().size();
    m_size->setText(size.isRound() ? translated(Plural("Maze", "%1 ring(s)").of(size.rings()))
                                   : isolated(toQString(textOf(size))));
    m_level->setText(
        translated(Phrase("Build", "%1 of %2").arg(m_view.level() + 1).arg(m_document.maze().size().levels)));
    m_fields.show(m_document.settings().generator);

    const GeneratorInfo& generator = *findById(generators(), m_fields.value().algorithm);
    m_explanation->setText(translated(generator.explanation));
    for (int index = 0; index < m_method->count(); ++index)
        setObjection(*m_method, index, objectionTo({std::string(generators()[index].id)}, size.tiling));
    setShown(m_difficulty, generator.makesMaze());
    for (int index = int(Difficulty::Easy); index < m_difficulty->count(); ++index)
        setObjection(*m_difficulty, index, objectionToGrading(size));
    setShown(m_weave, generator.makesMaze());
    setApplies(m_weave, size.isSquare(), Phrase("Build", "Only squares can be woven."));
    setShown(m_wallRun, generator.hasWallRun);
    setShown(m_density, !generator.makesMaze());
    for (QWidget* field : {m_loops, m_farthestEnds}) {
        setShown(field, generator.makesMaze());
        setApplies(field, m_document.maze().fixtures().drawnSolution.empty(),
                   Phrase("Build", "The drawn solution is to be the only one."));
    }
}

} // namespace mazewright
