// What the window needs of each of its pages.
#pragma once

#include <QWidget>

namespace mazewright {

class Canvas;
class Timeline;

class Page : public QWidget
{
public:
    /// The one that zoom and the status bar refer to.
    virtual Canvas& canvas() = 0;
    virtual Timeline& timeline() = 0;
};

} // namespace mazewright
