#include "editor/book/RunDialog.h"

#include "editor/publish/PaperField.h"
#include "editor/widgets/Preview.h"
#include "generate/Generators.h"
#include "publish/book/BookPlan.h"
#include "render/Page.h"

#include <QPainter>

namespace mazewright {

namespace {

constexpr int fewestAcross = 4;
constexpr int mostAcross = 200;

/// One field for the first maze, and one for the last.
QWidget* firstToLast(QWidget* first, QWidget* last)
{
    keepTranslated(first, [first, last] {
        first->setAccessibleName(translated(Phrase("Book", "First maze")));
        last->setAccessibleName(translated(Phrase("Book", "Last maze")));
    });
    QLabel* to = withText(plainLabel(), Phrase("Book", "to"));
    to->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return sideBySide({first, to, last});
}

Result<QImage> firstAndLastOf(const MazeRun& run, const Look& look, QSize room, Progress& progress)
{
    const int shown = std::min(run.count, 2);
    const QSize place =
        QSize(room.width() / shown, std::min(room.height(), room.width() * 3 / 2 / shown)).expandedTo({20, 20});
    QImage image(shown * place.width(), place.height(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    for (int at = 0; at < shown; ++at) {
        const Result<BookEntry> entry = run.makeOne(at * (run.count - 1), progress);
        if (!entry)
            return entry.error();
        const Maze& maze = entry->puzzle->maze();
        Placement(maze, PictureOptions::of(look, maze), QSizeF(place) * 0.9)
            .paint(painter, {(at + 0.5) * place.width(), place.height() / 2.0}, progress);
    }
    painter.end();
    return image;
}

} // namespace

RunDialog::RunDialog(const RunChoices& choices, const Book& book, QWidget* parent)
    : FormDialog(Phrase("Book", "New Mazes"), Phrase("Compare", "Add"), parent),
      m_setup(book.setup),
      m_before(choices),
      m_shapes{{"", Phrase("Shapes", "Whole field"), nullptr}},
      m_preview(new Preview)
{
    m_shapes.insert(m_shapes.end(), shapes().begin(), shapes().end());
    const auto grades = mazewright::choices<Difficulty>().subspan(int(Difficulty::Easy));
    setPreview(m_preview);
    if (book.count() == 0) {
        auto* paper = new PaperField;
        form().add(Phrase("Book", "Paper"), m_fields.bind(
                                                "paper", paper, &PaperField::chosen,
                                                [](RunChoices& run, const std::string& id) { run.paper = id; },
                                                [paper](const RunChoices& run) { paper->setPaper(run.paper); }));
    }
    QSpinBox* count =
        form().add(Phrase("Book", "How many"), m_fields.number("count", &RunChoices::count, 1, Book::maxCount));
    form().add(Phrase("Tilings", "Cells"), m_fields.choice("tiling", &RunChoices::tiling));
    form().add(Phrase("Shapes", "Shape"),
               m_fields.pick("shape", &RunChoices::shape, std::span<const ShapeInfo>(m_shapes), &ShapeInfo::id));
    form().add(Phrase("Book", "Cells across"),
               firstToLast(m_fields.number("firstAcross", &RunChoices::firstAcross, fewestAcross, mostAcross),
                           m_fields.number("lastAcross", &RunChoices::lastAcross, fewestAcross, mostAcross)));
    form().add(
        Phrase("Analysis", "Difficulty"),
        firstToLast(m_fields.pick("firstGrade", &RunChoices::firstDifficulty, grades, &Choice<Difficulty>::value),
                    m_fields.pick("lastGrade", &RunChoices::lastDifficulty, grades, &Choice<Difficulty>::value)));
    m_weave = form().add(Phrase("Build", "Weave, %"), m_fields.number("weave", &RunChoices::weave, 0, 100),
                         Phrase("Build", "The share of straight corridors that get a tunnel under them."));
    form().add({}, withText(noteLabel(), Phrase("Book", "Each maze is as high as fills its page.")));
    m_more = form().addDisclosure(Phrase("Common", "More"));
    m_details = {form().add(Phrase("Build", "Method"),
                            m_fields.pick("generator", &RunChoices::algorithm, mazeGenerators(), &GeneratorInfo::id)),
                 form().add(Phrase("Result", "Seed"),
                            m_fields.number("seed", &RunChoices::seed, 0, std::numeric_limits<int>::max()))};

    m_fields.show(choices);
    m_fields.edited = [this](const RunChoices& edited, Gesture) { follow(edited); };
    connect(m_more, &QAbstractButton::toggled, this, &RunDialog::refresh);
    keepTranslated(this, [this] { refresh(); });
    count->setFocus();
    count->selectAll();
}

MazeRun RunDialog::run() const
{
    const RunChoices& chosen = choices();
    BookSetup setup = m_setup;
    setup.paper = chosen.paper;
    const Result<BookPlan> plan = BookPlan::of(setup, chosen.count);
    const auto sizeOf = [&](int across) {
        return MazeRun::sizeFilling(chosen.tiling, across, plan ? plan->proportionOfMaze() : 1);
    };
    return {.count = chosen.count,
            .tiling = chosen.tiling,
            .shape = chosen.shape,
            .firstSize = sizeOf(chosen.firstAcross),
            .lastSize = sizeOf(chosen.lastAcross),
            .generator = {.algorithm = chosen.algorithm,
                          .seed = chosen.seed,
                          .weave = chosen.tiling == TilingId::Square ? chosen.weave : 0,
                          .difficulty = chosen.firstDifficulty},
            .lastDifficulty = chosen.lastDifficulty};
}

void RunDialog::follow(RunChoices choices)
{
    // A shape and triangles need more cells across for as good a maze.
    const auto appetiteOf = [](const RunChoices& run) {
        return (run.shape.empty() ? 1 : 2) * (run.tiling == TilingId::Triangle ? 1.5 : 1);
    };
    const double factor = appetiteOf(choices) / appetiteOf(m_before);
    for (int* across : {&choices.firstAcross, &choices.lastAcross})
        *across = std::clamp(int(std::lround(*across * factor)), fewestAcross, mostAcross);
    m_fields.show(m_before = choices);
    refresh();
}

void RunDialog::refresh()
{
    for (QWidget* field : m_details)
        form().setShown(field, m_more->isChecked());
    form().setShown(m_weave, choices().tiling == TilingId::Square);
    setProblem(objectionTo(run().generator, choices().tiling));
    m_preview->refresh(std::bind_front(firstAndLastOf, run(), m_setup.look));
}

} // namespace mazewright
