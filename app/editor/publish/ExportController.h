// Export, copy as a picture, and print. The look goes into the document, and the other choices are remembered for as
// long as that is open.
#pragma once

#include "document/Document.h"
#include "editor/canvas/Page.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/StatusReporter.h"

namespace mazewright {

class ExportController : public QObject
{
    Q_OBJECT

public:
    struct Actions
    {
        QAction* exportShown;
        QList<QAction*> comparison;
        QAction* copyPicture;
        QAction* print;
    };

    using ContentSource = std::function<std::optional<PageContent>()>;

    /// `shown` gives what the page in front shows, and `compared` what the Compare page does.
    ExportController(Document& document, StatusReporter& status, ContentSource shown, ContentSource compared,
                     QWidget* dialogParent);

    const Actions& actions() const { return m_actions; }

private:
    /// Calls `use` with the content, whichever kind it is.
    template <class Use>
    void withContent(const ContentSource& source, Use use);

    /// With the last choices.
    MazeExport styled(MazeExport maze) const;
    /// The same as a still picture of what the canvas shows.
    MazeExport asShown(MazeExport maze) const;
    static ShownComparison asShown(ShownComparison comparison) { return comparison; }

    void exportContent(const MazeExport& maze);
    void exportContent(const ShownComparison& comparison);
    void exportComparisonAs(const ShownComparison& comparison, std::span<const Format> formats);
    /// Returns false if the user backs out of the file dialog.
    bool writeMaze(const MazeExport& maze);

    void copy(const MazeExport& maze);
    void copy(const ShownComparison& comparison);
    void copyImage(const std::function<Result<QImage>(Progress&)>& render);

    /// Asks for a path and runs `write(path, progress)` on a worker, then tells the user how it went.
    bool exportTo(std::span<const Format> formats, const QString& suggestion,
                  const std::function<Status(const QString&, Progress&)>& write);

    Document& m_document;
    StatusReporter& m_status;
    ContentSource m_shown;
    ContentSource m_compared;
    QWidget* m_dialogParent;
    Actions m_actions{};
    ExportOptions m_options;
    Size m_chosenFor{0, 0, 0};
};

} // namespace mazewright
