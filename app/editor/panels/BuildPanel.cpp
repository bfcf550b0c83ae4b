#include "editor/panels/BuildPanel.h"

#include "editor/control/Growing.h"
#include "generate/Generators.h"

#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QToolButton>

namespace mazewright {

BuildPanel::BuildPanel(Workspace& workspace) : m_workspace(workspace), m_size(plainLabel())
{
    const Actions& actions = workspace.actions();
    addHeading(Phrase("Build", "Maze"));
    add(Phrase("Build", "Size"),
        sideBySide({m_size, nullptr, actions.pushButton("maze.resize", Phrase("Build", "Resize…"))}));

    addHeading(Phrase("Build", "Grow"));
    add(Phrase("Build", "Method"),
        m_fields.pick("generator", &GeneratorSetup::algorithm, generators(), &GeneratorInfo::id));
    add(Phrase("Result", "Seed"), seedField(), Phrase("Cli", "The same seed gives the same maze."));
    add(Phrase("Build", "Wall run"),
        m_fields.number("wallRun", &GeneratorSetup::wallRun, 1, GeneratorSetup::maxWallRun),
        Phrase("Build", "How many segments a wall grows from its own tip before another post is picked. Longer walls "
                        "make longer, more winding solutions."));
    add({}, sideBySide({actions.pushButton("grow.one", Phrase("Build", "One step")),
                        actions.pushButton("grow.animate", Phrase("Build", "Animate"))}));
    add({}, sideBySide({actions.pushButton("grow.anew", Phrase("Build", "Grow anew")),
                        actions.pushButton("maze.clearWalls", Phrase("Build", "Clear walls"))}));

    m_fields.edited = [this](const GeneratorSetup& setup, Gesture gesture) {
        m_workspace.document().edit(
            Phrase("Undo", "Change Settings"), [&](Project& project) { project.settings.generator = setup; }, gesture);
    };
    connect(&workspace.document(), &Document::changed, this, [this](const Change& change) {
        if (change.generator || change.size)
            refresh();
    });
    keepTranslated(this, [this] { refresh(); });
}

QWidget* BuildPanel::seedField()
{
    auto* seed = alignedToLanguage(new QLineEdit);
    seed->setValidator(new QRegularExpressionValidator(QRegularExpression(QStringLiteral("[0-9]{0,19}")), seed));
    m_fields.bind(
        "seed", seed, &QLineEdit::textEdited,
        [](GeneratorSetup& setup, const QString& text) { setup.seed = text.toULongLong(); },
        [seed](const GeneratorSetup& setup) {
            if (seed->text().toULongLong() != setup.seed || !seed->hasFocus())
                seed->setText(QString::number(setup.seed));
        });
    m_workspace.actions().add({"grow.reseed", Phrase("Build", "Pick a Random Seed"), "dice"}, [this] {
        GeneratorSetup setup = m_fields.value();
        setup.seed = Growing::freshSeed();
        m_fields.edited(setup, Gesture::None);
    });
    QWidget* row = sideBySide({seed, m_workspace.actions().toolButton("grow.reseed")});
    row->setFocusProxy(seed);
    return row;
}

void BuildPanel::refresh()
{
    m_size->setText(isolated(toQString(textOf(m_workspace.maze().size()))));
    m_fields.show(m_workspace.settings().generator);
}

} // namespace mazewright
