#include "publish/book/Typesetter.h"

#include "formats/pictures/PdfDocument.h"
#include "render/Page.h"

namespace mazewright {

namespace {

using Kind = BookPlan::Kind;

constexpr QRgb quietInk = qRgb(90, 90, 90);

Qt::Alignment alignmentOf(const QString& text)
{
    return text.isRightToLeft() ? Qt::AlignRight : Qt::AlignLeft;
}

Status checkLook(const Book& book, int index)
{
    const Phrase objection = objectionTo(book.setup.look, book.entries[index].puzzle->maze().size());
    return objection.isEmpty()
               ? Status()
               : Error{Phrase("Errors", "%1: %2").arg(Phrase("Book", "Maze %1").arg(index + 1)).arg(objection)};
}

} // namespace

Typesetter::Typesetter(const Book& book, const BookPlan& plan)
    : m_book(book), m_setup(book.setup), m_plan(plan), m_say(translatorFor(toQString(book.setup.language)))
{}

QString Typesetter::title() const
{
    return m_setup.title.trimmed().isEmpty() ? m_say(Phrase("File", "Mazes")) : m_setup.title.simplified();
}

TextStyle Typesetter::textStyle(double size, QFont::Weight weight) const
{
    return {size, weight, m_setup.font};
}

void Typesetter::paintPage(QPainter& painter, int page, Progress& progress) const
{
    const auto [kind, first, count] = m_plan.pages()[page];
    const QRectF body = m_plan.bodyOf(page);
    painter.setRenderHint(QPainter::Antialiasing);
    if (kind == Kind::Title)
        paintTitlePage(painter, progress);
    else if (kind == Kind::Imprint)
        paintText(painter, body, m_setup.imprint.trimmed(), textStyle(9),
                  Qt::AlignBottom | alignmentOf(m_setup.imprint));
    else if (kind == Kind::Instructions)
        paintInstructions(painter, body);
    else if (kind == Kind::Answers)
        paintText(painter, {body.topLeft(), QSizeF(body.width(), bookHeadingHeight - 6)},
                  m_say(Phrase("Book", "Answers")), textStyle(18, QFont::Bold), Qt::AlignTop | Qt::AlignHCenter);

    const std::vector<QRectF> places = m_plan.placesOn(page);
    for (int at = 0; at < count; ++at) {
        const QRectF& place = places[at];
        const double height = BookPlan::captionHeightIn(place);
        paintCaption(painter, {place.topLeft(), QSizeF(place.width(), height)}, first + at, kind == Kind::Answers,
                     progress);
        paintMaze(painter, place.adjusted(0, height, 0, 0), first + at, kind, progress);
    }
    if (m_setup.hasPageNumbers && kind >= Kind::Instructions) {
        TextStyle style = textStyle(9);
        style.colour = quietInk;
        paintText(painter, m_plan.footOf(page), QString::number(page + 1), style,
                  Qt::AlignBottom | (m_plan.isLeft(page) ? Qt::AlignLeft : Qt::AlignRight));
    }
}

void Typesetter::paintTitlePage(QPainter& painter, Progress& progress) const
{
    const QRectF body = m_plan.bodyOf(0);
    const auto band = [&](double top, double bottom, double inset = 0.04) {
        return body.adjusted(inset * body.width(), top * body.height(), -inset * body.width(),
                             (bottom - 1) * body.height());
    };
    const double unit = std::min(body.width(), body.height() * 0.75) / 100;
    paintText(painter, band(0.04, 0.23), title(), textStyle(9 * unit, QFont::Bold), Qt::AlignHCenter | Qt::AlignBottom);
    TextStyle subtitle = textStyle(3.8 * unit);
    subtitle.colour = quietInk;
    paintText(painter, band(0.25, 0.33), m_setup.subtitle.simplified(), subtitle, Qt::AlignHCenter | Qt::AlignTop);
    const auto chosen =
        int(std::ranges::find(m_book.entries, true, &BookEntry::isOnTitlePage) - m_book.entries.begin());
    if (m_book.count() > 0)
        paintMaze(painter, band(0.36, 0.87, 0.14), chosen < m_book.count() ? chosen : m_book.count() / 2, Kind::Title,
                  progress);
    paintText(painter, band(0.91, 1), m_setup.author.simplified(), textStyle(4.2 * unit));
}

void Typesetter::paintInstructions(QPainter& painter, const QRectF& body) const
{
    // Lines of a length that is easy to read.
    const double inset = std::max(0.0, body.width() - 400) / 2;
    const QRectF column = body.adjusted(inset, body.height() / 8, -inset, 0);
    const QString text = m_setup.instructions.trimmed();
    paintText(painter, {column.topLeft(), QSizeF(column.width(), 36)}, m_say(Phrase("Book", "How to Play")),
              textStyle(22, QFont::Bold), Qt::AlignTop | leading());
    paintText(painter, column.adjusted(0, 48, 0, 0), text, textStyle(13), Qt::AlignTop | alignmentOf(text));
}

void Typesetter::paintCaption(QPainter& painter, const QRectF& box, int index, bool isAnswer, Progress& progress) const
{
    const BookEntry& entry = m_book.entries[index];
    const double size = box.height() * 0.5;
    const QRectF line = box.adjusted(0, 0, 0, -0.3 * box.height());
    const auto without = [&](double first, double last) {
        return m_plan.isBoundOnRight() ? line.adjusted(last, 0, -first, 0) : line.adjusted(first, 0, -last, 0);
    };
    const TextStyle bold = textStyle(size, QFont::Bold);
    QString caption = m_say(captionOf(entry, index));
    // Over an answer, a name is not worth type that is too small to read.
    if (isAnswer && sizeOfText(caption, bold, 2 * line.width()).width() > 0.7 * line.width())
        caption = m_say(captionOf({}, index));
    double taken = 0;
    if (isAnswer && m_setup.hasPageNumbers) {
        // Close behind its caption, or it would seem to belong to the next.
        const QString page = m_say(Phrase("Book", "page %1").arg(std::to_string(m_plan.pageOf(index) + 1)));
        TextStyle style = textStyle(size);
        style.colour = quietInk;
        taken = sizeOfText(page, style, line.width()).width() + size;
        const double before = std::min(sizeOfText(caption, bold, line.width()).width(), line.width() - taken);
        paintText(painter, without(before + 0.8 * size, 0), page, style, Qt::AlignVCenter | leading());
    } else if (!isAnswer && m_setup.hasGrades && entry.puzzle->findings(progress).answer.run) {
        taken =
            paintGrade(painter, line, entry.puzzle->findings(progress).rating.grade, std::max(7.0, size * 0.62)) + size;
    }
    paintText(painter, without(0, taken), caption, bold, Qt::AlignVCenter | leading());
}

double Typesetter::paintGrade(QPainter& painter, const QRectF& line, Difficulty grade, double size) const
{
    constexpr int dots = 4;
    const double pitch = 0.95 * size;
    const double inwards = m_plan.isBoundOnRight() ? 1 : -1;
    const double edge = m_plan.isBoundOnRight() ? line.left() : line.right();
    painter.setPen(QPen(QColor(quietInk), size / 12));
    for (int dot = 0; dot < dots; ++dot) {
        painter.setBrush(dot <= int(grade) - int(Difficulty::Easy) ? QBrush(QColor(quietInk)) : QBrush());
        painter.drawEllipse(QPointF(edge + inwards * pitch * (dots - dot - 0.6), line.center().y()), 0.3 * size,
                            0.3 * size);
    }
    const QString word = m_say(choiceOf(grade).name);
    TextStyle style = textStyle(size);
    style.colour = quietInk;
    const double width = pitch * (dots + 0.4);
    paintText(painter, line.translated(inwards * width, 0), word, style, Qt::AlignVCenter | trailing());
    return width + sizeOfText(word, style, line.width()).width();
}

void Typesetter::paintMaze(QPainter& painter, const QRectF& box, int index, Kind kind, Progress& progress) const
{
    const Puzzle& puzzle = *m_book.entries[index].puzzle;
    Look look = m_setup.look;
    // A maze that has pictures of its own keeps them.
    if (const Look& own = puzzle.project().settings.look; own.ends == Ends::Pictures && look.ends != Ends::None) {
        look.ends = own.ends;
        look.startPicture = own.startPicture;
        look.goalPicture = own.goalPicture;
    }
    PictureOptions options = PictureOptions::of(look, puzzle.maze());
    options.translate = m_say;
    options.font = m_setup.font;
    options.style.hasBoldPath = true;
    // An answer lies as its maze does, whatever the room.
    const Placement::Pose pose =
        Placement::poseFor(puzzle.maze(), m_plan.roomOfMaze(), kind != Kind::Title && m_setup.turnsWideMazes);
    if (kind == Kind::Answers)
        options.frame = puzzle.findings(progress).answer;
    Placement(puzzle.maze(), options, box.size(), pose).paint(painter, box.center(), progress);
}

Status checkPrintable(const Book& book, Progress& progress)
{
    if (book.count() == 0)
        return Error{Phrase("Book", "The book has no mazes yet.")};
    assess(book.entries, progress);
    for (int index = 0; index < book.count(); ++index) {
        if (!book.entries[index].puzzle->findings(progress).answer.run)
            return Error{Phrase("Book", "Maze %1 has no solution.").arg(index + 1)};
        if (const Status allowed = checkLook(book, index); !allowed)
            return allowed.error();
    }
    return {};
}

Result<QByteArray> pdfOf(const Book& book, Progress& progress)
{
    const Result<BookPlan> plan = BookPlan::of(book.setup, book.count());
    if (const Status printable = plan ? checkPrintable(book, progress) : plan.error(); !printable)
        return printable.error();
    const Typesetter typesetter(book, *plan);
    PdfDocument pdf(plan->sheetSize(), typesetter.title());
    for (int page = 0; page < plan->pageCount(); ++page) {
        progress.report(page, plan->pageCount());
        if (page > 0)
            pdf.newPage();
        Progress ofPage = progress.part();
        typesetter.paintPage(pdf.painter(), page, ofPage);
    }
    return pdf.finish();
}

Result<QImage> previewOf(const Book& book, int page, QSize room, Progress& progress)
{
    const Result<BookPlan> plan = BookPlan::of(book.setup, book.count());
    if (!plan)
        return plan.error();
    for (int index = 0; index < book.count(); ++index) {
        if (const Status allowed = checkLook(book, index); !allowed)
            return allowed.error();
    }
    const QSizeF trimmed = plan->trimOf(0).size();
    const QSize size =
        trimmed.scaled((room.width() - 1) / 2.0, room.height(), Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
    QImage image(2 * size.width() + 1, size.height(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    const Typesetter typesetter(book, *plan);
    const int front = (page + 1) / 2 * 2;
    for (int shown = std::max(front - 1, 0); shown <= std::min(front, plan->pageCount() - 1); ++shown) {
        painter.resetTransform();
        painter.translate(plan->isLeft(shown) ? 0 : size.width() + 1, 0);
        painter.fillRect(QRect({}, size), Qt::white);
        painter.scale(size.width() / trimmed.width(), size.width() / trimmed.width());
        painter.translate(-plan->trimOf(shown).topLeft());
        typesetter.paintPage(painter, shown, progress);
    }
    painter.end();
    return image;
}

} // namespace mazewright
