#include "editor/book/PageViewer.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Preview.h"
#include "editor/widgets/Translation.h"
#include "publish/book/Typesetter.h"

#include <QBoxLayout>
#include <QSlider>
#include <QToolButton>

namespace mazewright {

PageViewer::PageViewer(const BookDocument& document)
    : m_document(document),
      m_preview(new Preview(Preview::Ground::Plain)),
      m_spread(new QSlider(Qt::Horizontal)),
      m_place(plainLabel("note"))
{
    m_turning = {createAction(this, {"book.previous", Phrase("Book", "&Previous Page"), {}, Qt::Key_PageUp},
                              [this] { m_spread->setValue(m_spread->value() - 1); }),
                 createAction(this, {"book.next", Phrase("Book", "&Next Page"), {}, Qt::Key_PageDown},
                              [this] { m_spread->setValue(m_spread->value() + 1); })};
    m_spread->setObjectName(QStringLiteral("spread"));
    m_spread->setPageStep(1);
    m_place->setObjectName(QStringLiteral("place"));
    m_controls = sideBySide({toolButton(m_turning[0]), m_spread, toolButton(m_turning[1])});
    QWidget* bar = sideBySide({m_controls, m_place});
    bar->layout()->setContentsMargins(8, 4, 12, 4);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_preview, 1);
    layout->addWidget(rule(Qt::Horizontal));
    layout->addWidget(bar);

    connect(m_spread, &QSlider::valueChanged, this, &PageViewer::refresh);
    connect(&document, &BookDocument::changed, this, &PageViewer::refresh);
    keepTranslated(this, [this] { refresh(); });
}

int PageViewer::page() const
{
    return std::max(2 * m_spread->value() - 1, 0);
}

void PageViewer::turnTo(BookPlan::Kind kind, int maze)
{
    const Result<BookPlan> plan = BookPlan::of(m_document.book().setup, m_document.book().count());
    if (const int wanted = plan ? plan->pageOf(maze, kind) : -1; wanted >= 0)
        m_spread->setValue((wanted + 1) / 2);
}

void PageViewer::refresh()
{
    const Book& book = m_document.book();
    const Result<BookPlan> plan = BookPlan::of(book.setup, book.count());
    const int pageCount = plan ? plan->pageCount() : 1;
    const bool isMirrored = plan && plan->isBoundOnRight();
    m_spread->setRange(0, pageCount / 2);
    m_spread->setAccessibleName(translated(Phrase("Book", "Pages")));
    // Pages turn the way of the book's language, and not of the window's.
    m_controls->setLayoutDirection(isMirrored ? Qt::RightToLeft : Qt::LeftToRight);
    m_turning[0]->setIcon(icon(isMirrored ? "right" : "left"));
    m_turning[1]->setIcon(icon(isMirrored ? "left" : "right"));
    m_turning[0]->setEnabled(m_spread->value() > 0);
    m_turning[1]->setEnabled(m_spread->value() < m_spread->maximum());

    const int last = std::min(2 * m_spread->value() + 1, pageCount);
    const Phrase place = last == page() + 1 ? Phrase("Book", "Page %1 of %2").arg(last)
                                            : Phrase("Book", "Pages %1 and %2 of %3").arg(page() + 1).arg(last);
    m_place->setText(translated(place.arg(pageCount)));
    m_place->setMinimumWidth(m_place->fontMetrics().horizontalAdvance(
        translated(Phrase("Book", "Pages %1 and %2 of %3").arg(pageCount).arg(pageCount).arg(pageCount))));
    m_preview->refresh(std::bind_front(previewOf, book, page()));
}

} // namespace mazewright
