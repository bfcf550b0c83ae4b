// What the parts of one window share.
#pragma once

#include "document/Document.h"
#include "document/Job.h"
#include "editor/widgets/Actions.h"
#include "maze/analysis/Shading.h"
#include "render/Style.h"

namespace mazewright {

enum class PageId { Edit, Compare, Play };

class Workspace : public QObject
{
    Q_OBJECT

public:
    enum class Tone { Plain, Warning };

    explicit Workspace(QWidget* window);

    QWidget* window() const { return m_window; }
    Document& document() { return m_document; }
    const Maze& maze() const { return m_document.maze(); }
    const Settings& settings() const { return m_document.settings(); }
    Actions& actions() { return m_actions; }

    PageId page() const { return m_page; }
    void setPage(PageId page);

    const Style& style() const { return m_style; }
    void setGridShown(bool shown);
    void setLevelBelowShown(bool shown);
    /// Null, or of a maze of the present size.
    const Shading* shading() const { return m_shading.get(); }
    void setShading(std::shared_ptr<const Shading> shading);
    /// On the current level; empty if there is none.
    Area selection() const { return m_selection; }
    void select(Area area);
    /// The level that is shown and drawn on.
    int level() const { return std::min(m_level, maze().size().levels - 1); }
    void setLevel(int level);

    /// Shows a line over the canvas, until the next edit or the next line.
    void tell(const Phrase& message, Tone tone = Tone::Plain) { emit told(message, tone); }
    /// Gives the job a progress bar and a Cancel button whenever it takes a while.
    void showProgressOf(Job& job, const Phrase& activity);

signals:
    /// Comes before any part hears of the change from the document: views drop what it outdates, and others may then
    /// supply them anew.
    void outdated(const mazewright::Change& change);
    void pageChanged();
    void shadingChanged();
    void selectionChanged();
    /// The style or the level.
    void viewChanged();
    /// The user is about to act on the maze as it stands, so whatever is building on it has to stop.
    void interrupted();
    void told(const mazewright::Phrase& message, mazewright::Workspace::Tone tone);
    void jobStarted(mazewright::Job* job, const mazewright::Phrase& activity);

private:
    QWidget* m_window;
    Document m_document;
    Actions m_actions;
    Style m_style;
    std::shared_ptr<const Shading> m_shading;
    Area m_selection;
    int m_level = 0;
    PageId m_page = PageId::Edit;
};

} // namespace mazewright
