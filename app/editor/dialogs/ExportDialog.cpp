#include "editor/dialogs/ExportDialog.h"

#include "editor/dialogs/Preview.h"

namespace mazewright {

template <>
std::span<const Choice<Shown>> choices()
{
    static const std::vector<Choice<Shown>> table{
        {Shown::MazeAlone, "maze", Phrase("Export", "The maze alone")},
        {Shown::Solution, "solution", Phrase("Export", "The solution")},
        {Shown::Timeline, "timeline", Phrase("Export", "The search as it stands")},
    };
    return table;
}

Result<PictureOptions> ExportOrder::resolvedPicture(Progress& progress) const
{
    PictureOptions resolved = picture;
    if (format().kind != Format::Picture || shown == Shown::MazeAlone)
        return resolved;
    if (shown == Shown::Timeline) {
        resolved.frame = timelineFrame;
        return resolved;
    }
    const Result<RunFrame> frame = solutionFrame(project.maze, project.settings.solver, progress);
    if (!frame)
        return frame.error();
    if (frame->run->solution.outcome != Outcome::Found)
        return Error{Phrase("Export", "There is no solution to show.")};
    resolved.frame = *frame;
    return resolved;
}

ExportDialog::ExportDialog(const ExportOrder& order, QWidget* parent)
    : FormDialog(Phrase("Export", "Export"), Phrase("Export", "Export…"), parent),
      m_preview(new Preview),
      m_summary(noteLabel())
{
    for (const Format::Kind kind : {Format::Picture, Format::Data})
        std::ranges::copy_if(formats(), std::back_inserter(m_formats),
                             [kind](const Format& format) { return format.write && format.kind == kind; });

    setPreview(m_preview);
    form().add(Phrase("Export", "Format"),
               m_fields.pick("format", &ExportOrder::formatId, std::span<const Format>(m_formats), &Format::id));
    m_pictureFields = {
        form().add(Phrase("Export", "Show"), m_fields.choice("shown", &ExportOrder::shown)),
        form().add(Phrase("Export", "Cell size in pixels"),
                   m_fields.number(
                       "cellSize", [](ExportOrder& edited) -> int& { return edited.picture.cellSize; }, 1,
                       PictureOptions::maxCellSize)),
    };
    form().add({}, m_summary)->setObjectName(QStringLiteral("summary"));

    m_fields.show(order);
    m_fields.edited = [this](const ExportOrder&, Gesture) { refresh(); };
    keepTranslated(this, [this] { refresh(); });
}

void ExportDialog::refresh()
{
    const Maze& maze = order().project.maze;
    const bool isPicture = order().format().kind == Format::Picture;
    for (QWidget* field : m_pictureFields)
        form().setApplies(field, isPicture, Phrase("Export", "This is for pictures only."));

    Phrase problem;
    if (isPicture) {
        const PictureLayout layout(maze.size(), order().picture.cellSize);
        m_summary->setText(translated(
            Phrase("Export", "%1 pixels").arg(textOf(Size{layout.pixels().width(), layout.pixels().height()}))));
        if (const Status allowed = layout.checkLimits(); !allowed)
            problem = allowed.error().cause;
        else if (order().shown == Shown::Timeline && !order().timelineFrame.run)
            problem = Phrase("Export", "There is no search on the timeline. Solve the maze first.");
    }
    const std::vector<Phrase> lost = losses(maze, order().format().holds);
    if (!isPicture) {
        m_summary->setText(translated(lost.empty() ? Phrase("Export", "This format holds all of the maze.")
                                                   : Phrase("Export", "This format cannot hold: %1.").arg(lost)));
    }
    setRole(m_summary, lost.empty() ? "note" : "warning");
    setProblem(problem);

    m_preview->refresh([order = order()](Progress& progress) -> Result<QImage> {
        const Result<PictureOptions> picture = order.resolvedPicture(progress);
        if (!picture)
            return picture.error();
        return renderThumbnail(order.project.maze, *picture, 1200, progress);
    });
}

} // namespace mazewright
