#include "editor/publish/LookFields.h"

#include "editor/document/FileDialogs.h"
#include "editor/widgets/Actions.h"
#include "editor/widgets/ProgressDialog.h"
#include "formats/pictures/Images.h"
#include "generate/Generators.h"
#include "render/Page.h"

#include <QButtonGroup>
#include <QLayout>
#include <QPainter>
#include <QToolButton>

namespace mazewright {

namespace {

constexpr int styleSampleSide = 42;

QIcon sampleOf(const StyleInfo& style, double pixelRatio)
{
    Progress progress;
    const Maze maze = generate(Maze::field({4, 4}), {.seed = 5}, progress)->last;
    const PictureOptions options = PictureOptions::of({.style = std::string(style.id), .ends = Ends::None}, maze);
    QImage image(QSize(styleSampleSide, styleSampleSide) * pixelRatio, QImage::Format_RGB32);
    image.fill(options.style.colours.backdrop);
    QPainter painter(&image);
    Placement(maze, options, QSizeF(image.size()) * 0.92).paint(painter, QRectF(image.rect()).center(), progress);
    painter.end();
    return QPixmap::fromImage(image);
}

} // namespace

LookFields::LookFields(Form& form) : m_form(form)
{
    m_fields.edited = [this](const Look& look, Gesture gesture) {
        refresh();
        edited(look, gesture);
    };
}

void LookFields::addStyles()
{
    m_styleName = m_form.add({}, plainLabel());
    QWidget* row = sideBySide({});
    row->layout()->setSpacing(3);
    auto* group = new QButtonGroup(row);
    for (const StyleInfo& style : styles()) {
        QToolButton* button = tileButton(style.id, sampleOf(style, m_form.devicePixelRatioF()), styleSampleSide);
        button->setProperty("role", QStringLiteral("swatch"));
        keepTranslated(button, [button, &style] {
            button->setAccessibleName(translated(style.name));
            button->setToolTip(translated(style.name));
        });
        group->addButton(button);
        row->layout()->addWidget(m_styleButtons.emplace_back(button));
        QObject::connect(button, &QToolButton::toggled, button, [this, &style](bool isChosen) {
            if (isChosen && m_fields.value().style != style.id)
                change([&](Look& look) { look.setStyle(style.id); });
        });
    }
    m_rows = {m_styleName, m_form.add({}, row)};
}

void LookFields::addRest()
{
    m_rows.push_back(m_form.add(Phrase("Look", "Start and goal"), m_fields.choice("ends", &Look::ends)));
    m_pictureButtons = {pictureButton("startPicture", Phrase("Look", "Start…"), &Look::startPicture),
                        pictureButton("goalPicture", Phrase("Look", "Goal…"), &Look::goalPicture)};
    m_pictures = m_form.add({}, sideBySide({m_pictureButtons[0], m_pictureButtons[1]}));
    m_rows.push_back(
        m_form.add({}, m_fields.flag("blackAndWhite", &Look::blackAndWhite, Phrase("Look", "Black and white"))));
    m_rows.push_back(m_more = m_form.addDisclosure(Phrase("Common", "More")));
    QObject::connect(m_more, &QAbstractButton::toggled, m_more, [this] { refresh(); });

    auto* width = alignedToLanguage(new QDoubleSpinBox);
    width->setRange(Look::minWallWidth, Look::maxWallWidth);
    width->setSingleStep(0.02);
    ignoreWheelUnlessFocused(width);
    m_fields.bind(
        "wallWidth", width, &QDoubleSpinBox::valueChanged, [](Look& look, double share) { look.wallWidth = share; },
        [width](const Look& look) {
            if (width->value() != look.inEffect().wallWidth)
                width->setValue(look.inEffect().wallWidth);
        });
    m_details = {
        m_form.add(Phrase("Export", "Wall thickness"), width,
                   Phrase("Cli", "The thickness of walls, as a share of a cell.")),
        m_colours = m_form.add(
            {}, sideBySide({colourButton("wall", Phrase("Look", "Walls"), &Look::wall, &StyleInfo::wall),
                            colourButton("floor", Phrase("Look", "Floor"), &Look::floor, &StyleInfo::floor),
                            colourButton("path", Phrase("Look", "Solution"), &Look::path, &StyleInfo::path)})),
        m_gridLines = m_form.add({}, m_fields.flag("gridLines", &Look::gridLines, Phrase("Look", "Grid lines"))),
        m_form.add({}, m_fields.flag("openEnds", &Look::openEnds, Phrase("Export", "Open an entrance and an exit")))};
    keepTranslated(m_more, [this] { refresh(); });
}

QPushButton* LookFields::pictureButton(const char* name, const Phrase& text, SharedText Look::* picture)
{
    QPushButton* button = withText(new QPushButton, text);
    button->setObjectName(toQString(name));
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, [this, picture] {
        const QString path = askPathOfPicture(m_form.window());
        if (path.isEmpty())
            return;
        if (const auto read = awaitWork(m_form.window(), Phrase("File", "Opening…"),
                                        Phrase("Shapes", "The picture could not be opened."),
                                        [path](Progress&) { return readEndPicture(path); }))
            change([&](Look& look) { look.*picture = *read; });
    });
    return button;
}

QWidget* LookFields::colourButton(const char* name, const Phrase& text, std::optional<int> Look::* own,
                                  int StyleInfo::* usual)
{
    ColourButton* button = withText(new ColourButton, text);
    return m_fields.bind(
        name, button, &ColourButton::chosen, [own](Look& look, QRgb colour) { look.*own = int(colour & RGB_MASK); },
        [button, usual](const Look& look) { button->setColour(QColor(QRgb(look.inEffect().*usual)).rgb()); });
}

void LookFields::change(const std::function<void(Look&)>& edit)
{
    Look look = m_fields.value();
    edit(look);
    show(look);
    edited(look, Gesture::None);
}

void LookFields::show(const Look& look)
{
    const Look before = m_fields.value();
    m_fields.show(look);
    if (look.startPicture != before.startPicture)
        m_pictureButtons[0]->setIcon(QPixmap::fromImage(endPictureOf(look.startPicture)));
    if (look.goalPicture != before.goalPicture)
        m_pictureButtons[1]->setIcon(QPixmap::fromImage(endPictureOf(look.goalPicture)));
    refresh();
}

void LookFields::setShown(bool isShown)
{
    m_isShown = isShown;
    refresh();
}

void LookFields::refresh()
{
    const Look& look = m_fields.value();
    const StyleInfo* style = findById(styles(), look.style);
    m_styleButtons[style - styles().data()]->setChecked(true);
    m_styleName->setText(translated(Phrase("Look", "Style: %1").arg(style->name)));
    for (QWidget* row : m_rows)
        m_form.setShown(row, m_isShown);
    m_form.setShown(m_pictures, m_isShown && look.ends == Ends::Pictures);
    for (QWidget* row : m_details)
        m_form.setShown(row, m_isShown && m_more->isChecked());
    m_form.setApplies(m_colours, !look.blackAndWhite, noColourInBlackAndWhite());
    m_form.setApplies(m_gridLines, style->lines != Lines::Passages, noGridInPassages());
}

} // namespace mazewright
