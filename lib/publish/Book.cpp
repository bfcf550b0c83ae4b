#include "publish/Book.h"

#include "base/Parallel.h"
#include "formats/Files.h"
#include "formats/Formats.h"
#include "generate/Generators.h"
#include "language/Language.h"
#include "maze/analysis/PuzzleRating.h"

#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>

#include <mutex>

namespace mazewright {
namespace {

struct Puzzle
{
    Maze maze;
    RunFrame answer;
    double difficulty = 0;
};

Size sizeOf(const BookOptions& options, int index)
{
    const auto between = [&](int Size::* side) {
        return int(std::lround(std::lerp(options.firstSize.*side, options.lastSize.*side,
                                         double(index) / std::max(1, options.count - 1))));
    };
    if (options.tiling == TilingId::Round)
        return Size::ofRings(std::clamp(between(&Size::height) / 2, 1, Size::maxRings))
            ->withLevels(between(&Size::levels));
    return {std::max(between(&Size::width), options.tiling == TilingId::Triangle ? 2 : 1), between(&Size::height),
            between(&Size::levels), options.tiling};
}

Result<Project> mazeOf(const BookOptions& options, int index, Progress& progress)
{
    if (!options.files.isEmpty()) {
        const Result<Import> opened = importFile(options.files[index], progress);
        return opened ? Result<Project>(opened->project) : opened.error();
    }
    GeneratorSetup setup = options.generator;
    setup.seed = Random(setup.seed).next() + index;
    // Whatever the method, a book's maze must not be solved at a glance.
    const Size size = sizeOf(options, index);
    if (setup.difficulty == Difficulty::Automatic && totalTileCount(size) <= GeneratorSetup::mostCellsGradedUnasked)
        setup.difficulty = Difficulty::Medium;
    const Result<Generation> generation = generate(Maze::field(size), setup, progress);
    return generation ? Result<Project>(Project{generation->last}) : generation.error();
}

Result<Puzzle> puzzleOf(const Project& project, Progress& progress)
{
    const Result<RunFrame> answer = solutionFrame(project.maze, {.rules = project.settings.solver.rules}, progress);
    if (!answer || answer->run->solution.outcome != Outcome::Found)
        return answer ? Error{Phrase("Export", "There is no solution to show.")} : answer.error();
    return Puzzle{project.maze, *answer, ratePuzzle(project.maze, progress).difficulty};
}

Result<std::vector<Puzzle>> puzzlesOf(const BookOptions& options, Progress& progress)
{
    if (const auto generator = findGenerator(options.generator.algorithm); generator && !(*generator)->makesMaze())
        return Error{Phrase("Book", "“%1” makes no walls, so it cannot fill a book.").arg(options.generator.algorithm)};
    constexpr std::int64_t mostCells = 10'000'000;
    const Error tooLarge{Phrase("Book", "A book takes mazes of up to %1 cells a side, and %2 cells in all.")
                             .arg(BookOptions::maxSide)
                             .arg(mostCells)};
    std::int64_t cells = 0;
    const auto fits = [&](Size size) {
        return (size.isRound() ? 2 * size.rings() : std::max(size.width, size.height)) <= BookOptions::maxSide &&
               (cells += size.cellCount()) <= mostCells;
    };
    const int count = options.files.isEmpty() ? options.count : int(options.files.size());
    for (int index = 0; options.files.isEmpty() && index < count; ++index) {
        if (!fits(sizeOf(options, index)))
            return tooLarge;
    }

    std::vector<Puzzle> puzzles(count);
    std::vector<std::optional<Error>> errors(count);
    int done = 0;
    std::mutex counting;
    forEachInParallel(count, [&](int index) {
        Progress ofMaze = progress.part();
        const Result<Project> project = mazeOf(options, index, ofMaze);
        if (!project) {
            errors[index] = project.error();
            return;
        }
        std::unique_lock lock(counting);
        progress.report(done++, 3 * count);
        const bool isTooLarge = !options.files.isEmpty() && !fits(project->maze.size());
        lock.unlock();
        const Result<Puzzle> puzzle = isTooLarge ? tooLarge : puzzleOf(*project, ofMaze);
        if (puzzle)
            puzzles[index] = *puzzle;
        else
            errors[index] = inFile(puzzle.error(), options.files.value(index));
    });
    if (const auto failed = std::ranges::find_if(errors, [](const auto& error) { return error.has_value(); });
        failed != errors.end())
        return **failed;
    std::ranges::stable_sort(puzzles, {}, &Puzzle::difficulty);
    return puzzles;
}

QPageSize pageSizeOf(Paper paper)
{
    return paper == Paper::SixByNine ? QPageSize(QSizeF(6, 9), QPageSize::Inch)
                                     : QPageSize(paper == Paper::A4 ? QPageSize::A4 : QPageSize::Letter);
}

/// Paints pages in points.
class Typesetter
{
public:
    Typesetter(const BookOptions& options, const std::vector<Puzzle>& puzzles, QPainter& painter)
        : m_puzzles(puzzles),
          m_painter(painter),
          m_say(translatorFor(toQString(options.language))),
          m_isRightToLeft(QLocale(toQString(options.language)).textDirection() == Qt::RightToLeft),
          m_title(options.title.trimmed().isEmpty() ? m_say(Phrase("File", "Mazes")) : options.title.simplified()),
          m_page(pageSizeOf(options.paper).rect(QPageSize::Point)),
          m_perPage(1 << int(options.perPage))
    {
        painter.setLayoutDirection(m_isRightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
    }

    int firstAnswerPage() const { return 1 + pagesFor(m_perPage); }
    int pageCount() const { return firstAnswerPage() + pagesFor(answersPerPage()); }

    void paintPage(int page)
    {
        const QRectF body = m_page.adjusted(margin, margin, -margin, -margin - 12);
        if (page == 0) {
            write(body.adjusted(0, 0, 0, -body.height() * 0.62), m_title, m_title.size() > 60 ? 22 : 34, QFont::Bold,
                  Qt::TextWordWrap);
            paintMaze(
                body.adjusted(body.width() * 0.14, body.height() * 0.42, -body.width() * 0.14, -body.height() * 0.08),
                m_puzzles[m_puzzles.size() / 2], false);
            return;
        }
        write({body.left(), body.bottom() + 14, body.width(), 14}, QString::number(page + 1), 9);
        if (page < firstAnswerPage()) {
            paintSlots(body, (page - 1) * m_perPage, m_perPage, false);
            return;
        }
        write({body.topLeft(), QSizeF(body.width(), 26)}, m_say(Phrase("Book", "Answers")), 18, QFont::Bold);
        paintSlots(body.adjusted(0, 32, 0, 0), (page - firstAnswerPage()) * answersPerPage(), answersPerPage(), true);
    }

private:
    static constexpr double margin = 45;

    int answersPerPage() const { return m_perPage == 1 ? 4 : 6; }
    int pagesFor(int perPage) const { return (int(m_puzzles.size()) + perPage - 1) / perPage; }

    void write(const QRectF& box, const QString& text, int size, QFont::Weight weight = QFont::Normal, int flags = 0)
    {
        // Laid out large and scaled down, since hinting at a few points would space the letters unevenly.
        constexpr int finer = 8;
        QFont font;
        font.setPixelSize(size * finer);
        font.setWeight(weight);
        font.setHintingPreference(QFont::PreferNoHinting);
        m_painter.save();
        m_painter.scale(1.0 / finer, 1.0 / finer);
        m_painter.setFont(font);
        m_painter.setPen(Qt::black);
        m_painter.drawText(QRectF(box.topLeft() * finer, box.size() * finer),
                           Qt::AlignCenter | Qt::TextDontClip | flags, text);
        m_painter.restore();
    }

    void paintMaze(const QRectF& box, const Puzzle& puzzle, bool withAnswer)
    {
        Progress progress;
        PictureOptions options{
            .style = {.colours = Colours::custom(0xffffffff, 0xff000000, Colours::print().path, true)}};
        options.translate = m_say;
        options.frame = withAnswer ? puzzle.answer : RunFrame();
        paintPicture(m_painter, box, puzzle.maze, options, progress);
    }

    void paintSlots(const QRectF& body, int first, int count, bool withAnswers)
    {
        const int columns = count > 2 ? 2 : 1;
        const QSizeF size(body.width() / columns, body.height() * columns / count);
        const double captionHeight = count == 1 ? 34 : 20;
        for (int slot = 0; slot < count && first + slot < std::ssize(m_puzzles); ++slot) {
            const Puzzle& puzzle = m_puzzles[first + slot];
            const int column = m_isRightToLeft ? columns - 1 - slot % columns : slot % columns;
            const int row = slot / columns;
            const QRectF box(body.topLeft() + QPointF(column * size.width(), row * size.height()), size);
            // The caption stays with its maze, and the two are centred together.
            const QSizeF picture = QSizeF(PictureLayout(puzzle.maze.size(), PictureOptions().cellSize).pixels())
                                       .scaled(size - QSizeF(0, captionHeight + 6), Qt::KeepAspectRatio);
            const double top = box.center().y() - (picture.height() + captionHeight) / 2;
            write({box.left(), top, box.width(), captionHeight},
                  m_say(Phrase("Book", "Maze %1").arg(QString::number(first + slot + 1).toStdString())),
                  count == 1 ? 20 : 12, QFont::DemiBold);
            paintMaze({box.left(), top + captionHeight, box.width(), picture.height()}, puzzle, withAnswers);
        }
    }

    const std::vector<Puzzle>& m_puzzles;
    QPainter& m_painter;
    std::function<QString(const Phrase&)> m_say;
    bool m_isRightToLeft;
    QString m_title;
    QRectF m_page;
    int m_perPage;
};

} // namespace

template <>
std::span<const Choice<Paper>> choices()
{
    static const std::vector<Choice<Paper>> table{{Paper::A4, "a4", Phrase("Book", "A4")},
                                                  {Paper::Letter, "letter", Phrase("Book", "US Letter")},
                                                  {Paper::SixByNine, "6x9", Phrase("Book", "6 by 9 inches")}};
    return table;
}

template <>
std::span<const Choice<PerPage>> choices()
{
    static const std::vector<Choice<PerPage>> table{{PerPage::One, "1", Phrase("Book", "One")},
                                                    {PerPage::Two, "2", Phrase("Book", "Two")},
                                                    {PerPage::Four, "4", Phrase("Book", "Four")}};
    return table;
}

Result<QByteArray> makeBook(const BookOptions& options, Progress& progress)
{
    const auto puzzles = puzzlesOf(options, progress);
    if (!puzzles)
        return puzzles.error();
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setCreator(QStringLiteral("Mazewright"));
    pdf.setTitle(options.title);
    pdf.setPageSize(pageSizeOf(options.paper));
    pdf.setPageMargins({});
    pdf.setResolution(72);
    QPainter painter(&pdf);
    Typesetter typesetter(options, *puzzles, painter);
    for (int page = 0; page < typesetter.pageCount(); ++page) {
        progress.report(typesetter.pageCount() + 2 * page, 3 * typesetter.pageCount());
        if (page > 0)
            pdf.newPage();
        typesetter.paintPage(page);
    }
    painter.end();
    return buffer.data();
}

Result<QImage> previewBook(const BookOptions& options, QSize room, Progress& progress)
{
    // Any maze may turn out to be the easiest, or the one on the cover, so all of them are made.
    const auto puzzles = puzzlesOf(options, progress);
    if (!puzzles)
        return puzzles.error();

    const QSize page = pageSizeOf(options.paper).sizePoints();
    const QSize spread(3 * page.width() + 16, page.height());
    QImage image(spread.scaled(room, Qt::KeepAspectRatio).expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(Colours::light().backdrop);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const double scale = double(image.width()) / spread.width();
    painter.scale(scale, scale);
    Typesetter typesetter(options, *puzzles, painter);
    std::array numbers{0, 1, typesetter.firstAnswerPage()};
    if (painter.layoutDirection() == Qt::RightToLeft)
        std::ranges::reverse(numbers);
    for (const int number : numbers) {
        painter.fillRect(QRect({}, page), Qt::white);
        typesetter.paintPage(number);
        painter.translate(page.width() + 8, 0);
    }
    painter.end();
    return image;
}

} // namespace mazewright
