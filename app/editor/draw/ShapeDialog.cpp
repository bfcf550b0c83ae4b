#include "editor/draw/ShapeDialog.h"

#include "editor/widgets/Preview.h"
#include "editor/widgets/ProgressDialog.h"
#include "formats/pictures/Images.h"
#include "generate/Generators.h"
#include "render/Picture.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>

namespace mazewright {

Result<ShapedMaze> ShapeOptions::make(Progress& progress) const
{
    if (source == "picture" && picture.isNull())
        return Error{Phrase("Shapes", "Choose a picture. Its dark or opaque part becomes the maze.")};
    const ShapeInfo* builtIn = findById(shapes(), source);
    const QImage stencil = builtIn            ? stencilOf(*builtIn)
                           : source == "text" ? stencilOfText(text)
                                              : stencilOfPicture(picture, invert);
    if (stencil.isNull())
        return Error{Phrase("Shapes", "Type the letters that are to become the maze.")};
    const auto size = Size::checked(
        width, std::max<std::int64_t>(1, std::llround(double(width) * stencil.height() / stencil.width())), levels);
    return size ? shapeMaze(stencil, *size, progress) : size.error();
}

ShapeDialog::ShapeDialog(Size current, QWidget* parent)
    : FormDialog(Phrase("Shapes", "Shape"), Phrase("Shapes", "Use This Shape"), parent),
      m_sources{{"text", Phrase("Shapes", "Text"), nullptr}, {"picture", Phrase("Shapes", "Picture"), nullptr}},
      m_preview(new Preview),
      m_summary(noteLabel())
{
    m_sources.insert(m_sources.end(), shapes().begin(), shapes().end());
    setPreview(m_preview);
    form().add(Phrase("Shapes", "Shape"),
               m_fields.pick("source", &ShapeOptions::source, std::span<const ShapeInfo>(m_sources), &ShapeInfo::id));
    m_text = form().add(Phrase("Shapes", "Text"), m_fields.text("text", &ShapeOptions::text));
    QPushButton* browse = withText(new QPushButton, Phrase("Shapes", "Choose a picture…"));
    browse->setObjectName(QStringLiteral("browse"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, &ShapeDialog::choosePicture);
    m_pictureFields = {
        form().add({}, browse),
        form().add({}, m_fields.flag("invert", &ShapeOptions::invert, Phrase("Shapes", "Swap inside and outside")))};
    form().add(Phrase("Result", "Width"), m_fields.number("width", &ShapeOptions::width, 3, Size::maxSide));
    form().add({}, m_summary);
    form().add({}, withText(noteLabel(),
                            Phrase("Shapes", "The shape replaces the maze with an empty field. Undo brings it back.")));

    m_fields.show(
        {.text = translated(Phrase("Shapes", "MAZE")), .width = std::max(current.width, 80), .levels = current.levels});
    m_fields.edited = [this](const ShapeOptions&, Gesture) { refresh(); };
    keepTranslated(this, [this] { refresh(); });
    m_text->setFocus();
    static_cast<QLineEdit*>(m_text)->selectAll();
}

void ShapeDialog::choosePicture()
{
    const QString filter =
        translated(Phrase("Shapes", "Picture")) + QStringLiteral(" (*.png *.jpg *.jpeg *.gif *.bmp)");
    const QString path = QFileDialog::getOpenFileName(this, translated(Phrase("Shapes", "Picture")), {}, filter);
    const auto picture = path.isEmpty() ? std::nullopt
                                        : awaitWork(this, Phrase("File", "Opening…"),
                                                    Phrase("Shapes", "The picture could not be opened."),
                                                    [path](Progress&) { return readImage(path); });
    if (!picture)
        return;
    ShapeOptions changed = options();
    changed.picture = *picture;
    m_fields.show(changed);
    refresh();
}

void ShapeDialog::refresh()
{
    form().setShown(m_text, options().source == "text");
    for (QWidget* field : m_pictureFields)
        form().setShown(field, options().source == "picture");

    m_job.start([options = options()](Progress& progress) { return options.make(progress); },
                [this](const Result<ShapedMaze>& shaped) {
                    setProblem(shaped ? Phrase() : shaped.error().cause);
                    QString summary =
                        shaped ? translated(Phrase("Shapes", "%1 cells.").arg(textOf(shaped->maze.size()))) : QString();
                    if (shaped && shaped->bridges > 0)
                        summary +=
                            u' ' +
                            translated(Plural("Shapes", "%1 bridge(s) join the shape's parts.").of(shaped->bridges));
                    m_summary->setText(summary);
                    m_preview->refresh([shaped](QSize pixels, Progress& progress) -> Result<QImage> {
                        if (!shaped)
                            return QImage();
                        return renderThumbnail(generate(shaped->maze, {}, progress)->last, {}, pixels, progress);
                    });
                });
}

} // namespace mazewright
