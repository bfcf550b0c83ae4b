#include "editor/publish/ExportDialog.h"

#include "editor/publish/PaperField.h"
#include "editor/widgets/Preview.h"
#include "formats/objects/CuttingPlan.h"
#include "render/Paper.h"

namespace mazewright {

ExportDialog::ExportDialog(MazeExport chosen, QWidget* parent)
    : FormDialog(Phrase("Export", "Export"), Phrase("Export", "Export…"), parent),
      m_chosen(std::move(chosen)),
      m_look(form()),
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
    m_shown = form().add(Phrase("Export", "Show"), m_fields.choice("shown", &ExportOptions::shown));
    addSizeFields();
    addHeadingFields();
    m_look.addStyles();
    m_look.addRest();
    m_transparent = form().add(
        {}, m_fields.flag("transparent", &ExportOptions::transparent, Phrase("Export", "Transparent background")));
    m_look.addDetail(m_transparent);

    Settings& settings = m_chosen.project.settings;
    const Measure trueSize = usualPaper() == "letter" ? Measure::Inches : Measure::Millimetres;
    m_measure = !m_chosen.options.paper.empty() ? Measure::Paper
                : m_chosen.options.cellMm > 0   ? trueSize
                                                : Measure::Pixels;
    m_fields.show(m_chosen.options);
    m_heading.show(settings.heading);
    m_look.show(settings.look);
    m_heading.edited = [this, &settings](const Heading& heading, Gesture) {
        settings.heading = heading;
        refresh();
    };
    m_look.edited = [this, &settings](const Look& look, Gesture) {
        settings.look = look;
        refresh();
    };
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
    m_objectOpenEnds = withText(new QCheckBox, Phrase("Export", "Open an entrance and an exit"));
    connect(m_objectOpenEnds, &QCheckBox::clicked, this, [this](bool opens) {
        m_chosen.project.settings.look.openEnds = opens;
        m_look.show(m_chosen.project.settings.look);
        refresh();
    });
    m_objectFields = {
        form().add({}, m_objectOpenEnds),
        add("cellMm", Phrase("Export", "Cell size in mm"), &ObjectOptions::cell, ObjectOptions::leastCell),
        add("wallMm", Phrase("Export", "Wall thickness in mm"), &ObjectOptions::wall, ObjectOptions::thinnest)};
    m_solidFields = {
        add("heightMm", Phrase("Export", "Wall height in mm"), &ObjectOptions::height, ObjectOptions::thinnest),
        add("floorMm", Phrase("Export", "Floor thickness in mm"), &ObjectOptions::floor, ObjectOptions::thinnest)};
}

void ExportDialog::addSizeFields()
{
    QComboBox* measures = comboOf({Phrase("Export", "In pixels"), Phrase("Export", "In millimetres"),
                                   Phrase("Export", "In inches"), Phrase("Export", "A sheet of paper")});
    m_measures = form().add(Phrase("Export", "Size"),
                            m_fields.bind(
                                "measure", measures, &QComboBox::currentIndexChanged,
                                [this](ExportOptions& options, int index) {
                                    m_isMeasureChosen = true;
                                    setMeasure(options, Measure(index));
                                },
                                [this, measures](const ExportOptions&) { measures->setCurrentIndex(int(m_measure)); }));

    const auto trueSizeField = [this](const char* name, double mmPerUnit) {
        auto* box = alignedToLanguage(new QDoubleSpinBox);
        box->setRange(ExportOptions::leastCellMm / mmPerUnit, ExportOptions::mostCellMm / mmPerUnit);
        box->setSingleStep(mmPerUnit == 1 ? 1 : 0.05);
        return m_fields.bind(
            name, box, &QDoubleSpinBox::valueChanged,
            [mmPerUnit](ExportOptions& options, double size) { options.cellMm = size * mmPerUnit; },
            [box, mmPerUnit](const ExportOptions& options) {
                if (box->value() * mmPerUnit != options.cellMm)
                    box->setValue(options.cellMm / mmPerUnit);
            });
    };
    auto* paper = new PaperField;
    m_fields.bind(
        "paper", paper, &PaperField::chosen, [](ExportOptions& options, const std::string& id) { options.paper = id; },
        [paper](const ExportOptions& options) { paper->setPaper(options.paper); });
    m_fieldsByMeasure = {
        {{form().add(Phrase("Export", "Cell size in pixels"),
                     m_fields.number("cellSize", &ExportOptions::cellSize, 1, PictureOptions::maxCellSize))},
         {form().add(Phrase("Export", "Cell size in mm"), trueSizeField("pictureMm", 1))},
         {form().add(Phrase("Export", "Cell size in inches"), trueSizeField("pictureInches", mmPerInch))},
         {form().add(Phrase("Book", "Paper"), paper)}}};
}

void ExportDialog::addHeadingFields()
{
    QLineEdit* title = alignedToLanguage(new QLineEdit);
    title->setMaxLength(Heading::longestTitle);
    m_heading.bind(
        "title", title, &QLineEdit::textEdited,
        [](Heading& heading, const QString& text) { heading.title = text.toStdString(); },
        [title](const Heading& heading) { title->setText(toQString(heading.title)); });
    std::vector<QWidget*>& onPaper = m_fieldsByMeasure[int(Measure::Paper)];
    onPaper.push_back(form().add(Phrase("Book", "Title"), title));
    onPaper.push_back(
        form().add({}, m_heading.flag("nameLine", &Heading::hasNameLine, Phrase("Export", "A line for a name"))));
}

void ExportDialog::setMeasure(ExportOptions& options, Measure measure)
{
    constexpr double usualCellMm = 10;
    const bool isTrueSize = measure == Measure::Millimetres || measure == Measure::Inches;
    m_measure = measure;
    options.paper = measure != Measure::Paper ? std::string() : options.paper.empty() ? usualPaper() : options.paper;
    options.cellMm = !isTrueSize ? 0 : options.cellMm > 0 ? options.cellMm : usualCellMm;
    options.cellSize = PictureLayout::usualCellSize(m_chosen.project.maze.size(), options.format().limits);
}

void ExportDialog::follow(ExportOptions choices)
{
    // What the user has not chosen follows the format.
    const Format& before = m_chosen.options.format();
    const Format& format = choices.format();
    const Size size = m_chosen.project.maze.size();
    if (&format != &before) {
        if (choices.cellSize == PictureLayout::usualCellSize(size, before.limits))
            choices.cellSize = PictureLayout::usualCellSize(size, format.limits);
        const Measure usual = format.id == pdfFormat().id ? Measure::Paper : Measure::Pixels;
        const bool follows = format.kind == Format::Animation || (!m_isMeasureChosen && choices.cellMm == 0);
        if (follows && m_measure != usual)
            setMeasure(choices, usual);
        if (format.kind == Format::Animation && choices.shown == Shown::MazeAlone)
            choices.shown = Shown::Solution;
    }
    if (choices.cellMm > 0)
        choices.cellSize = cellSizeFor(choices.cellMm, size, format);
    m_chosen.options = choices;
    m_fields.show(choices);
    refresh();
}

void ExportDialog::showFieldsOfFormat()
{
    const Format& format = m_chosen.options.format();
    form().setShown(m_shown, format.isPicture());
    form().setShown(m_measures, format.kind == Format::Picture);
    for (int measure = 0; measure < std::ssize(m_fieldsByMeasure); ++measure) {
        for (QWidget* field : m_fieldsByMeasure[measure])
            form().setShown(field, format.isPicture() && Measure(measure) == m_measure);
    }
    m_look.setShown(format.isPicture());
    form().setApplies(m_transparent, format.canBeTransparent, Phrase("Export", "This format has no transparency."));
    for (QWidget* field : m_objectFields)
        form().setShown(field, format.isObject());
    for (QWidget* field : m_solidFields)
        form().setShown(field, format.kind == Format::Solid);
    m_objectOpenEnds->setChecked(m_chosen.project.settings.look.openEnds);
}

Phrase ExportDialog::summary() const
{
    const Maze& maze = m_chosen.project.maze;
    const ExportOptions& options = m_chosen.options;
    const auto textOfSize = [](QSizeF size) { return textOf(Size{qRound(size.width()), qRound(size.height())}); };
    const ObjectOptions& object = options.object;
    const std::string gap = formatDecimal(object.narrowestGapIn(maze.size()), 1).toStdString();
    if (options.format().kind == Format::Cut) {
        return Phrase("Export", "The walls and the base plate lie side by side on %1 mm. Red is cut, and blue is "
                                "scored. The narrowest gap is %2 mm.")
            .arg(textOfSize(object.sheetSizeOf(maze.size())))
            .arg(gap);
    }
    if (options.format().isObject())
        return Phrase("Export", "The base plate measures %1 mm. The narrowest gap is %2 mm.")
            .arg(textOfSize(object.plateSizeOf(maze.size())))
            .arg(gap);
    if (!options.format().isPicture()) {
        const std::vector<Phrase> lost = losses(maze, options.format().holds);
        return lost.empty() ? Phrase("Export", "This format holds all of the maze.")
                            : Phrase("Export", "This format cannot hold: %1.").arg(lost);
    }
    const PictureOptions picture = m_chosen.plainPicture();
    const QSizeF pixels = PictureLayout(maze.size(), picture).pixels();
    if (m_measure == Measure::Pixels)
        return Phrase("Export", "%1 pixels").arg(textOfSize(pixels));
    if (picture.paper)
        return Phrase("Export", "The sheet turns to suit the maze.");
    const QSizeF millimetres = pixels * picture.cellMm / picture.cellSize;
    if (m_measure != Measure::Inches)
        return Phrase("Export", "%1 mm").arg(textOfSize(millimetres));
    const QSizeF inches = millimetres / mmPerInch;
    return Phrase("Paper", "%1 inches")
        .arg((formatDecimal(inches.width(), 1) + QStringLiteral(" × ") + formatDecimal(inches.height(), 1))
                 .toStdString());
}

void ExportDialog::refresh()
{
    const Format& format = m_chosen.options.format();
    showFieldsOfFormat();
    m_summary->setText(translated(summary()));
    setRole(m_summary, losses(m_chosen.project.maze, format.holds).empty() ? "note" : "warning");
    const Phrase problem = m_chosen.problem();
    setProblem(problem);
    for (QPushButton* button : {m_copy, m_print})
        button->setEnabled(format.kind == Format::Picture && problem.isEmpty());

    m_preview->refresh([chosen = m_chosen](QSize room, Progress& progress) -> Result<QImage> {
        const Result<PictureOptions> picture =
            chosen.options.format().isPicture() ? chosen.picture(progress) : chosen.plainPicture();
        if (!picture)
            return picture.error();
        if (chosen.options.format().kind == Format::Cut)
            return renderCuttingPlan(
                {.project = chosen.project, .picture = *picture, .progress = progress, .object = chosen.options.object},
                room);
        return renderThumbnail(chosen.project.maze, *picture, room, progress);
    });
}

} // namespace mazewright
