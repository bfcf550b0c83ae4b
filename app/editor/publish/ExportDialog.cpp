#include "editor/publish/ExportDialog.h"

#include "editor/widgets/Preview.h"

namespace mazewright {

ExportDialog::ExportDialog(MazeExport order, QWidget* parent)
    : FormDialog(Phrase("Export", "Export"), Phrase("Export", "Export…"), parent),
      m_order(std::move(order)),
      m_copy(addAlternative(Phrase("Export", "Copy"), ToClipboard)),
      m_print(addAlternative(Phrase("Export", "Print…"), ToPrinter)),
      m_preview(new Preview),
      m_summary(noteLabel())
{
    for (const Format::Kind kind : {Format::Picture, Format::Animation, Format::Data})
        std::ranges::copy_if(formats(), std::back_inserter(m_formats),
                             [kind](const Format& format) { return format.write && format.kind == kind; });

    setPreview(m_preview);
    m_copy->setObjectName(QStringLiteral("copy"));
    m_print->setObjectName(QStringLiteral("print"));
    form()
        .add(Phrase("Export", "Format"),
             m_fields.pick("format", &ExportOptions::formatId, std::span<const Format>(m_formats), &Format::id))
        ->setFocus();
    form().add({}, m_summary)->setObjectName(QStringLiteral("summary"));
    addPictureFields();

    m_fields.show(m_order.options);
    m_fields.edited = [this](const ExportOptions& choices, Gesture) { follow(choices); };
    keepTranslated(this, [this] { refresh(); });
}

void ExportDialog::addPictureFields()
{
    auto* wallWidth = m_fields.number("wallWidth", &ExportOptions::wallWidth, Style::minWallWidth, Style::maxWallWidth);
    wallWidth->setSingleStep(0.02);
    m_pictureFields = {
        form().add(Phrase("Export", "Show"), m_fields.choice("shown", &ExportOptions::shown)),
        form().add(Phrase("Export", "Cell size in pixels"),
                   m_fields.number("cellSize", &ExportOptions::cellSize, 1, PictureOptions::maxCellSize)),
        form().add(Phrase("Export", "Wall thickness"), wallWidth,
                   Phrase("Cli", "The thickness of walls, as a share of a cell.")),
        form().add(Phrase("Export", "Wall colour"), m_fields.colour("wall", &ExportOptions::wall)),
        form().add(Phrase("Export", "Floor colour"), m_fields.colour("floor", &ExportOptions::floor)),
        form().add(Phrase("Export", "Path colour"), m_fields.colour("path", &ExportOptions::path)),
        form().add({}, m_fields.flag("markers", &ExportOptions::markers, Phrase("Export", "Mark start and goals"))),
        form().add(
            {}, m_fields.flag("openEnds", &ExportOptions::openEnds, Phrase("Export", "Open an entrance and an exit"))),
    };
    m_transparent = form().add(
        {}, m_fields.flag("transparent", &ExportOptions::transparent, Phrase("Export", "Transparent background")));
}

void ExportDialog::follow(ExportOptions choices)
{
    // What the user has not chosen follows the format.
    const Format& before = m_order.options.format();
    const Format& format = choices.format();
    const Size size = m_order.project.maze.size();
    if (&format != &before && choices.cellSize == PictureLayout::usualCellSize(size, before.limits))
        choices.cellSize = PictureLayout::usualCellSize(size, format.limits);
    if (&format != &before && format.kind == Format::Animation && choices.shown == Shown::MazeAlone)
        choices.shown = Shown::Solution;
    m_order.options = choices;
    m_fields.show(choices);
    refresh();
}

void ExportDialog::refresh()
{
    const Maze& maze = m_order.project.maze;
    const Format& format = m_order.options.format();
    const auto onlyPictures = Phrase("Export", "This is for pictures only.");
    for (QWidget* field : m_pictureFields)
        form().setApplies(field, format.isPicture(), onlyPictures);
    form().setApplies(m_transparent, format.canBeTransparent, Phrase("Export", "This format has no transparency."));

    const std::vector<Phrase> lost = losses(maze, format.holds);
    const QSize pixels = PictureLayout(maze.size(), m_order.options.cellSize).pixels();
    m_summary->setText(translated(format.isPicture()
                                      ? Phrase("Export", "%1 pixels").arg(textOf(Size{pixels.width(), pixels.height()}))
                                  : lost.empty() ? Phrase("Export", "This format holds all of the maze.")
                                                 : Phrase("Export", "This format cannot hold: %1.").arg(lost)));
    setRole(m_summary, lost.empty() ? "note" : "warning");
    const Phrase problem = m_order.problem();
    setProblem(problem);
    for (QPushButton* button : {m_copy, m_print})
        button->setEnabled(format.kind == Format::Picture && problem.isEmpty());

    m_preview->refresh([order = m_order](Progress& progress) -> Result<QImage> {
        const Result<PictureOptions> picture =
            order.options.format().isPicture() ? order.picture(progress) : PictureOptions{.openEnds = false};
        if (!picture)
            return picture.error();
        return renderThumbnail(order.project.maze, *picture, 1200, progress);
    });
}

} // namespace mazewright
