#include "editor/draw/FieldDialog.h"

#include "editor/document/FileDialogs.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/Preview.h"
#include "editor/widgets/ProgressDialog.h"
#include "editor/widgets/Theme.h"
#include "formats/pictures/Images.h"
#include "generate/Generators.h"
#include "render/Picture.h"

#include <QButtonGroup>
#include <QLayout>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace mazewright {

namespace {

constexpr int sampleSide = 60;

/// A small maze of that kind.
QIcon sampleOf(TilingId tiling, int weave, double pixelRatio)
{
    Progress progress;
    const FieldOptions options{.tiling = tiling,
                               .source = tiling == TilingId::Hexagon    ? "hexagon"
                                         : tiling == TilingId::Triangle ? "triangle"
                                                                        : "whole",
                               .width = tiling == TilingId::Triangle ? 9 : 5,
                               .height = 5,
                               .rings = 3};
    const Colours theme = canvasColours();
    const Maze maze = generate(options.make(progress)->maze, {.seed = 3, .weave = weave > 0 ? 100 : 0}, progress)->last;
    const PictureOptions look{.style = {.colours = Colours::custom(theme.floor, theme.wall, theme.path, true),
                                        .wallWidth = 0.14,
                                        .markers = false},
                              .openEnds = false};
    QImage image(QSize(sampleSide, sampleSide) * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const double spare = image.width() / 8.0; // A picture's margin.
    paintPicture(painter, QRectF(image.rect()).adjusted(-spare, -spare, spare, spare), maze, look, progress);
    painter.end();
    return QPixmap::fromImage(image);
}

/// Growing a huge maze would tell nothing that a smaller one does not.
Result<QImage> previewOf(const Maze& field, int weave, QSize pixels, Progress& progress)
{
    constexpr int mostCellsGrown = 1 << 21;
    const Maze maze =
        field.size().cellCount() > mostCellsGrown ? field : generate(field, {.weave = weave}, progress)->last;
    PictureOptions look;
    if (const auto solved = maze.fixtures().drawnSolution.empty() ? Error() : solutionFrame(maze, {}, progress))
        look.frame = *solved;
    return renderThumbnail(maze, look, pixels, progress);
}

} // namespace

FieldDialog::FieldDialog(Purpose purpose, Size current, int weave, QWidget* parent)
    : FormDialog(purpose == Purpose::New ? Phrase("Size", "New Maze") : Phrase("Shapes", "Shape"),
                 purpose == Purpose::New ? Phrase("Size", "Create") : Phrase("Shapes", "Use This Shape"), parent),
      m_sources{{"whole", Phrase("Shapes", "Whole field"), nullptr},
                {"text", Phrase("Shapes", "Text"), nullptr},
                {"picture", Phrase("Shapes", "Picture"), nullptr}},
      m_preview(new Preview),
      m_summary(noteLabel())
{
    m_sources.insert(m_sources.end(), shapes().begin(), shapes().end());
    setPreview(m_preview);
    form().add({}, createTilingButtons(current.tiling, weave));
    form().add(Phrase("Shapes", "Shape"),
               m_fields.pick("source", &FieldOptions::source, std::span<const ShapeInfo>(m_sources), &ShapeInfo::id));
    m_text =
        form().add(Phrase("Shapes", "Text"),
                   m_fields.lines("text", [](FieldOptions& field) -> QString& { return field.lettering.text; }, 2));
    m_textFields = {
        m_text,
        form().add(Phrase("Shapes", "Font"),
                   m_fields.font("font", [](FieldOptions& field) -> QString& { return field.lettering.font; })),
        form().add(Phrase("Shapes", "Line height"), m_fields.number("lineHeight", &FieldOptions::lineHeight, 8, 400),
                   Phrase("Shapes", "In cells."))};

    QPushButton* browse = withText(new QPushButton, Phrase("Shapes", "Choose a picture…"));
    browse->setObjectName(QStringLiteral("browse"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, &FieldDialog::choosePicture);
    m_pictureFields = {
        form().add({}, browse),
        form().add({}, m_fields.flag("invert", &FieldOptions::invert, Phrase("Shapes", "Swap inside and outside")))};

    m_width = form().add(Phrase("Result", "Width"), m_fields.number("width", &FieldOptions::width, 1, Size::maxSide));
    m_height =
        form().add(Phrase("Result", "Height"), m_fields.number("height", &FieldOptions::height, 1, Size::maxSide));
    m_rings = form().add(Phrase("Tilings", "Rings"), m_fields.number("rings", &FieldOptions::rings, 1, Size::maxRings));
    m_levels =
        form().add(Phrase("Result", "Levels"), m_fields.number("levels", &FieldOptions::levels, 1, Size::maxLevels));
    m_isTraced = form().add(
        {}, m_fields.flag("traced", &FieldOptions::isTraced, Phrase("Shapes", "The solution draws the figure")),
        Phrase("Shapes", "The maze fills the whole field, and the figure appears when it is solved."));
    form().add({}, m_summary);

    FieldOptions options{.tiling = current.tiling,
                         .weave = weave,
                         .lettering = {translated(Phrase("Shapes", "MAZE"))},
                         .levels = current.levels};
    if (purpose == Purpose::Reshape) {
        form().add({},
                   withText(noteLabel(),
                            Phrase("Shapes", "The shape replaces the maze with an empty field. Undo brings it back.")));
        options.source = "text";
        options.width = current.isRound() ? 80 : std::max(current.width, 80);
        options.rings = std::max(current.isRound() ? current.rings() : 0, 40);
    }
    m_fields.show(options);
    m_fields.edited = [this](const FieldOptions&, Gesture) { refresh(); };
    keepTranslated(this, [this] { refresh(); });
    if (purpose == Purpose::Reshape) {
        m_text->setFocus();
        m_text->selectAll();
    } else {
        m_width->setFocus();
        m_width->selectAll();
    }
}

QWidget* FieldDialog::createTilingButtons(TilingId current, int weave)
{
    QWidget* row = sideBySide({});
    auto* group = new QButtonGroup(row);
    const auto add = [&](std::string_view name, const Phrase& text, TilingId tiling, int ownWeave) {
        QToolButton* button =
            withText(tileButton(name, sampleOf(tiling, ownWeave, devicePixelRatioF()), sampleSide), text);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setChecked(tiling == current && (ownWeave > 0) == (weave > 0 && current == TilingId::Square));
        group->addButton(button);
        row->layout()->addWidget(button);
        connect(button, &QToolButton::toggled, this, [=, this](bool checked) {
            if (checked)
                chooseTiling(tiling, ownWeave);
        });
    };
    for (const Choice<TilingId>& tiling : choices<TilingId>())
        add(tiling.id, tiling.name, tiling.value, 0);
    add("woven", Phrase("Tilings", "Woven"), TilingId::Square, weave > 0 ? weave : FieldOptions::usualWeave);
    return row;
}

void FieldDialog::chooseTiling(TilingId tiling, int weave)
{
    FieldOptions changed = options();
    // Triangles are narrow, so it takes more of them for the same proportions, and an odd number for symmetry.
    if (tiling == TilingId::Triangle && changed.tiling != tiling)
        changed.width = std::min(changed.width * 7 / 4 | 1, Size::maxSide);
    else if (tiling != TilingId::Triangle && changed.tiling == TilingId::Triangle)
        changed.width = std::max(1, changed.width * 4 / 7);
    changed.tiling = tiling;
    changed.weave = weave;
    const bool isTypingSize = m_width->hasFocus() || m_height->hasFocus() || m_rings->hasFocus();
    m_fields.show(changed);
    refresh();
    if (QSpinBox* first = tiling == TilingId::Round ? m_rings : m_width; isTypingSize && first->isVisible()) {
        first->setFocus();
        first->selectAll();
    }
}

void FieldDialog::choosePicture()
{
    const QString path = askPathOfPicture(this);
    const auto picture = path.isEmpty() ? std::nullopt
                                        : awaitWork(this, Phrase("File", "Opening…"),
                                                    Phrase("Shapes", "The picture could not be opened."),
                                                    [path](Progress&) { return readImage(path); });
    if (!picture)
        return;
    FieldOptions changed = options();
    changed.picture = *picture;
    m_fields.show(changed);
    refresh();
}

void FieldDialog::refresh()
{
    const bool isRound = options().tiling == TilingId::Round;
    const bool isText = options().source == "text";
    const bool isWhole = options().source == "whole";
    for (QWidget* field : m_textFields)
        form().setShown(field, isText);
    for (QWidget* field : m_pictureFields)
        form().setShown(field, options().source == "picture");
    form().setShown(m_isTraced, !isWhole);
    form().setShown(m_levels, isWhole || !options().isTraced);
    form().setShown(m_width, !isRound && !isText);
    form().setShown(m_height, !isRound && isWhole);
    form().setShown(m_rings, isRound && !isText);

    m_isSound = false;
    m_job.start(
        [options = options()](Progress& progress) { return options.make(progress); },
        [this](const Result<ShapedMaze>& shaped) {
            m_isSound = bool(shaped);
            setProblem(shaped ? Phrase() : shaped.error().cause);
            QString summary = shaped ? translated(Plural("Shapes", "%1 cell(s).").of(shaped->cellCount)) : QString();
            if (shaped && shaped->bridges > 0)
                summary +=
                    u' ' + translated(Plural("Shapes", "%1 bridge(s) join the shape's parts.").of(shaped->bridges));
            m_summary->setText(summary);
            m_preview->refresh([shaped, weave = options().weave](QSize pixels, Progress& progress) {
                return shaped ? previewOf(shaped->maze, weave, pixels, progress) : QImage();
            });
        });
}

void FieldDialog::accept()
{
    waitFor(m_job, this, Phrase("Grow", "Growing…"));
    if (m_isSound)
        FormDialog::accept();
}

} // namespace mazewright
