#include "publish/book/BookPlan.h"

#include "language/Language.h"
#include "render/Paper.h"

#include <QLocale>

namespace mazewright {

namespace {

constexpr double outerMargin = 0.5 * pointsPerInch;
constexpr double footHeight = 22;

/// What the binding swallows grows with the book's thickness. These are the least that print on demand accepts, and a
/// quarter inch more to draw in.
double innerMarginFor(int pageCount)
{
    const double least = pageCount <= 150 ? 0.375 : pageCount <= 300 ? 0.5 : pageCount <= 500 ? 0.625 : 0.75;
    return (least + 0.25) * pointsPerInch;
}

} // namespace

Result<BookPlan> BookPlan::of(const BookSetup& setup, int mazeCount)
{
    const Result<QSizeF> paper = paperSizeOf(setup.paper);
    if (!paper)
        return paper.error();
    BookPlan plan;
    plan.m_trimmed = *paper;
    plan.m_bleed = setup.hasBleed ? 0.125 * pointsPerInch : 0;
    plan.m_isBoundOnRight = QLocale(toQString(setup.language)).textDirection() == Qt::RightToLeft;
    plan.m_perPage = countOf(setup.perPage);
    plan.m_answersPerPage = countOf(setup.answersPerPage);

    std::vector<Page>& pages = plan.m_pages;
    const auto add = [&](Page page, bool needsFront) {
        if (needsFront && pages.size() % 2 == 1)
            pages.push_back({Kind::Blank});
        pages.push_back(page);
    };
    add({Kind::Title}, false);
    if (!setup.imprint.trimmed().isEmpty())
        add({Kind::Imprint}, false);
    if (!setup.instructions.trimmed().isEmpty())
        add({Kind::Instructions}, true);
    for (int first = 0; first < mazeCount; first += plan.m_perPage)
        add({Kind::Mazes, first, std::min(plan.m_perPage, mazeCount - first)}, setup.hasBlankReverses);
    for (int first = 0; setup.hasAnswers && first < mazeCount; first += plan.m_answersPerPage)
        add({Kind::Answers, first, std::min(plan.m_answersPerPage, mazeCount - first)},
            first == 0 && setup.hasBlankReverses);
    return plan;
}

int BookPlan::pageOf(int maze, Kind kind) const
{
    const auto found = std::ranges::find_if(m_pages, [&](const Page& page) {
        return page.kind == kind && (kind < Kind::Mazes || maze < page.first + page.count);
    });
    return found == m_pages.end() ? -1 : int(found - m_pages.begin());
}

QRectF BookPlan::trimOf(int page) const
{
    return {QPointF(isLeft(page) ? m_bleed : 0, m_bleed), m_trimmed};
}

QRectF BookPlan::bodyOf(int page) const
{
    const double inner = innerMarginFor(pageCount());
    return trimOf(page).adjusted(isLeft(page) ? outerMargin : inner, outerMargin, -(isLeft(page) ? inner : outerMargin),
                                 -outerMargin - footHeight);
}

QRectF BookPlan::footOf(int page) const
{
    const QRectF body = bodyOf(page);
    return {body.bottomLeft(), QSizeF(body.width(), footHeight + 4)};
}

std::vector<QRectF> BookPlan::placesOn(int page) const
{
    if (m_pages[page].kind == Kind::Answers)
        return placesIn(bodyOf(page).adjusted(0, bookHeadingHeight, 0, 0), m_answersPerPage);
    return placesIn(bodyOf(page), m_perPage);
}

std::vector<QRectF> BookPlan::placesIn(const QRectF& body, int count) const
{
    constexpr double gap = 18;
    const int fewer = int(std::sqrt(count));
    const int columns = body.width() > body.height() * 1.1 ? count / fewer : fewer;
    const int rows = count / columns;
    const QSizeF pitch((body.width() + gap) / columns, (body.height() + gap) / rows);
    std::vector<QRectF> places;
    for (int place = 0; place < count; ++place) {
        const int column = m_isBoundOnRight ? columns - 1 - place % columns : place % columns;
        const int row = place / columns;
        places.emplace_back(body.topLeft() + QPointF(column * pitch.width(), row * pitch.height()),
                            pitch - QSizeF(gap, gap));
    }
    return places;
}

double BookPlan::captionHeightIn(const QRectF& place)
{
    return std::clamp(std::min(place.width(), place.height()) / 13, 15.0, 40.0);
}

QSizeF BookPlan::roomOfMaze() const
{
    const QRectF place = placesIn(bodyOf(0), m_perPage).front();
    return place.size() - QSizeF(0, captionHeightIn(place));
}

double BookPlan::proportionOfMaze() const
{
    // Less what the arrows take.
    return roomOfMaze().height() / roomOfMaze().width() * 0.9;
}

} // namespace mazewright
