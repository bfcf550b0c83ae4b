// The book lying open, with what it takes to turn its pages.
#pragma once

#include "editor/book/BookDocument.h"
#include "publish/book/BookPlan.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace mazewright {

class Preview;

class PageViewer : public QWidget
{
    Q_OBJECT

public:
    explicit PageViewer(const BookDocument& document);

    /// To the page before, and to the next.
    const QList<QAction*>& turningActions() const { return m_turning; }
    /// The first of those that are in view.
    int page() const;
    /// The first page of that kind, or among several the one with that maze.
    void turnTo(BookPlan::Kind kind, int maze = 0);

private:
    void refresh();

    const BookDocument& m_document;
    Preview* m_preview;
    QSlider* m_spread;
    QLabel* m_place;
    QWidget* m_controls = nullptr;
    QList<QAction*> m_turning;
};

} // namespace mazewright
