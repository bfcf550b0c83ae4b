#include "editor/publish/ExportDialog.h"

#include "editor/widgets/Preview.h"

namespace mazewright {

ExportDialog::ExportDialog(MazeExport chosen, QWidget* parent)
    : FormDialog(Phrase("Export", "Export"), Phrase("Export", "Export…"), parent),
      m_chosen(std::move(chosen)),
      m_copy(addAlternative(Phrase("Export", "Copy"), ToClipboard)),
      m_print(addAlternative(Phrase("Export", "Print…"), ToPrinter)),
      m_preview(new Preview),
      m_summary(noteLabel())
{
    setPreview(m_preview);
    m_copy->setObjectName(QStringLiteral("copy"));
    m_print->setObjectName(QStringLiteral("print"));
    form().add(Phrase("Export", "Format"), formatField())->setFocus();
    form().add({}, m_summary)->setObjectName(QStringLiteral("summary"));
    addObjectFields();
    addPictureFields();

    m_fields.show(m_chosen.options);
    m_fields.edited = [this](const ExportOptions& choices, Gesture) { follow(choices); };
    keepTranslated(this, [this] { refresh(); });
}

QComboBox* ExportDialog::formatField()
{
    std::vector<Phrase> names;
    std::vector<std::string_view> ids; // Empty for a heading.
    for (const Choice<Purpose>& purpose : choices<Purpose>()) {
        names.push_back(purpose.name);
        ids.emplace_back();
        for (const Format& format : formats()) {
            if (!format.write || format.kind == Format::Native || format.purpose != purpose.value)
                continue;
            names.push_back(Phrase("Export", "%1 (.%2)").arg(format.name).arg(std::string(format.endings.front())));
            ids.push_back(format.id);
        }
    }
    QComboBox* box = comboOf(names);
    box->setMaxVisibleItems(box->count());
    for (int index = 0; index < box->count(); ++index) {
        if (ids[index].empty())
            setHeading(*box, index);
        else
            keepTranslated(
                box,
                [box, index, objection = objectionTo(*findById(formats(), ids[index]), m_chosen.project.maze.size())] {
                    setObjection(*box, index, objection);
                });
    }
    return m_fields.bind(
        "format", box, &QComboBox::currentIndexChanged,
        [ids](ExportOptions& options, int index) { options.formatId = ids[index]; },
        [ids, box](const ExportOptions& options) {
            box->setCurrentIndex(int(std::ranges::find(ids, options.formatId) - ids.begin()));
        });
}

void ExportDialog::addObjectFields()
{
    const auto add = [this](const char* name, const Phrase& label, double ObjectOptions::* measure,
                            double least) -> QWidget* {
        auto* box = m_fields.number(
            name, [measure](ExportOptions& options) -> double& { return options.object.*measure; }, least,
            ObjectOptions::most);
        box->setSingleStep(least < 1 ? 0.2 : 1);
        return form().add(label, box);
    };
    m_objectFields = {
        add("cellMm", Phrase("Export", "Cell size in mm"), &ObjectOptions::cell, ObjectOptions::leastCell),
        add("wallMm", Phrase("Export", "Wall thickness in mm"), &ObjectOptions::wall, ObjectOptions::thinnest)};
    m_solidFields = {
        add("heightMm", Phrase("Export", "Wall height in mm"), &ObjectOptions::height, ObjectOptions::thinnest),
        add("floorMm", Phrase("Export", "Floor thickness in mm"), &ObjectOptions::floor, ObjectOptions::thinnest)};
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
    };
    m_openEnds = form().add(
        {}, m_fields.flag("openEnds", &ExportOptions::openEnds, Phrase("Export", "Open an entrance and an exit")));
    m_transparent = form().add(
        {}, m_fields.flag("transparent", &ExportOptions::transparent, Phrase("Export", "Transparent background")));
}

void ExportDialog::follow(ExportOptions choices)
{
    // What the user has not chosen follows the format.
    const Format& before = m_chosen.options.format();
    const Format& format = choices.format();
    const Size size = m_chosen.project.maze.size();
    if (&format != &before && choices.cellSize == PictureLayout::usualCellSize(size, before.limits))
        choices.cellSize = PictureLayout::usualCellSize(size, format.limits);
    if (&format != &before && format.kind == Format::Animation && choices.shown == Shown::MazeAlone)
        choices.shown = Shown::Solution;
    m_chosen.options = choices;
    m_fields.show(choices);
    refresh();
}

void ExportDialog::refresh()
{
    const Maze& maze = m_chosen.project.maze;
    const Format& format = m_chosen.options.format();
    const auto onlyPictures = Phrase("Export", "This is for pictures only.");
    for (QWidget* field : m_pictureFields) {
        form().setApplies(field, format.isPicture(), onlyPictures);
        form().setShown(field, !format.isObject());
    }
    for (QWidget* field : m_objectFields)
        form().setShown(field, format.isObject());
    for (QWidget* field : m_solidFields)
        form().setShown(field, format.kind == Format::Solid);
    form().setApplies(m_openEnds, format.isPicture() || format.isObject(), onlyPictures);
    form().setShown(m_transparent, !format.isObject());
    form().setApplies(m_transparent, format.canBeTransparent, Phrase("Export", "This format has no transparency."));

    const std::vector<Phrase> lost = losses(maze, format.holds);
    const QSize pixels = PictureLayout(maze.size(), m_chosen.options.cellSize).pixels();
    m_summary->setText(translated(format.isPicture()
                                      ? Phrase("Export", "%1 pixels").arg(textOf(Size{pixels.width(), pixels.height()}))
                                  : lost.empty() ? Phrase("Export", "This format holds all of the maze.")
                                                 : Phrase("Export", "This format cannot hold: %1.").arg(lost)));
    if (const QSize plate = m_chosen.options.object.plateSizeOf(maze.size()).toSize(); format.isObject())
        m_summary->setText(translated(
            Phrase("Export", "The base plate measures %1 mm.").arg(textOf(Size{plate.width(), plate.height()}))));
    setRole(m_summary, lost.empty() ? "note" : "warning");
    const Phrase problem = m_chosen.problem();
    setProblem(problem);
    for (QPushButton* button : {m_copy, m_print})
        button->setEnabled(format.kind == Format::Picture && problem.isEmpty());

    m_preview->refresh([chosen = m_chosen](QSize room, Progress& progress) -> Result<QImage> {
        const Result<PictureOptions> picture =
            chosen.options.format().kind == Format::Data ? PictureOptions{.openEnds = false} : chosen.picture(progress);
        if (!picture)
            return picture.error();
        return renderThumbnail(chosen.project.maze, *picture, room, progress);
    });
}

} // namespace mazewright
