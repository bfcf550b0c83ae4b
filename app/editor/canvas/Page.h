// One way of working on a document. Commands that mean something else on each page are sent to the one in front.
#pragma once

#include "publish/ComparisonPicture.h"
#include "publish/MazeExport.h"

#include <QWidget>

#include <variant>

namespace mazewright {

class Canvas;
class Timeline;

/// What Export, Print and Copy as Picture work on.
using PageContent = std::variant<MazeExport, ShownComparison>;

class Page : public QWidget
{
public:
    /// Each change of parent would restyle all its widgets, so a page is given the last one from the start.
    explicit Page(QWidget* parent) : QWidget(parent) {}

    /// The one that zoom and the status bar refer to.
    virtual Canvas& canvas() = 0;
    /// Null if there is nothing to rewind.
    virtual Timeline* timeline() { return nullptr; }

    /// Only the page in front, of the document in front, is active.
    virtual void setActive(bool active) = 0;
    virtual bool allowsEditing() const { return true; }

    /// Returns false if solving is for another page to do.
    virtual bool solve() { return false; }
    /// Returns false if there was nothing to end.
    virtual bool escape() { return false; }
    /// Nothing if the user would not wait for it.
    virtual std::optional<PageContent> content() = 0;
};

} // namespace mazewright
