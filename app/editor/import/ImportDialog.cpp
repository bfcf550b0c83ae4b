#include "editor/import/ImportDialog.h"

#include "editor/widgets/Preview.h"
#include "editor/widgets/ProgressDialog.h"
#include "formats/pictures/Images.h"
#include "render/Renderer.h"

#include <QMimeData>
#include <QPainter>

namespace mazewright {
namespace {

/// The walls that were found, in colour, over a pale copy of the picture.
QImage overOriginal(const Maze& maze, const Original& original, QSize room)
{
    const QRectF whole = QRectF(original.picture.rect()).united(original.grid).adjusted(-1, -1, 1, 1);
    const double zoom = std::min(room.width() / whole.width(), room.height() / whole.height());
    QImage image((whole.size() * zoom).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::white);
    QPainter painter(&image);
    const QTransform toImage = QTransform::fromScale(zoom, zoom).translate(-whole.left(), -whole.top());
    painter.setOpacity(0.4);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, zoom < 2);
    painter.drawImage(toImage.mapRect(QRectF(original.picture.rect())), original.picture);
    painter.setOpacity(1);

    // Cells may not be square in the picture, so the maze is drawn on its own and then stretched.
    const Size size = maze.size();
    const QRectF target = toImage.mapRect(original.grid);
    const double scale = target.width() / size.width;
    const double margin = std::max(8.0, scale / 2);
    QImage found((QSizeF(size.width, size.height) * scale + QSizeF(2, 2) * margin).toSize().boundedTo({4000, 4000}),
                 QImage::Format_ARGB32_Premultiplied);
    found.fill(Qt::transparent);
    QPainter onFound(&found);
    onFound.translate(margin, margin);
    onFound.scale(scale, scale);
    const Style style{.colours = Colours::custom(0xffffffff, Colours::light().path, 0, true),
                      .wallWidth = original.drawing == Drawing::Lines ? 0.09 : 0.02,
                      .findableBelow = 14};
    Renderer().paint(onFound, {maze, 0, style, {}}, onFound.transform().inverted().mapRect(QRectF(found.rect())));
    onFound.end();
    const double stretch = target.height() / size.height / scale;
    painter.setOpacity(original.drawing == Drawing::Lines ? 1 : 0.6);
    painter.drawImage(
        QRectF(target.topLeft() - QPointF(margin, margin * stretch), QSizeF(found.width(), found.height() * stretch)),
        found);
    painter.end();
    return image;
}

} // namespace

ImportSource fileSource(const QString& path)
{
    return [path](const ImportOptions& options, Progress& progress) { return importFile(path, progress, options); };
}

ImportSource bytesSource(const QByteArray& bytes)
{
    return [bytes](const ImportOptions& options, Progress& progress) { return importBytes(bytes, progress, options); };
}

ImportSource mimeSource(const QMimeData& data)
{
    // A spreadsheet offers its cells both ways, and the text is the better one.
    if (!data.hasImage() || data.text().contains(u'\t'))
        return bytesSource(data.text().toUtf8());
    return [image = data.imageData().value<QImage>()](const ImportOptions& options, Progress& progress) {
        const Result<QByteArray> bytes = encodeImage(image.convertToFormat(QImage::Format_ARGB32_Premultiplied), "png");
        return bytes ? importBytes(*bytes, progress, options) : bytes.error();
    };
}

std::optional<Import> importWithReview(QWidget* parent, const ImportSource& source)
{
    std::optional<Import> first =
        awaitWork(parent, Phrase("File", "Opening…"), Phrase("File", "The maze could not be opened."),
                  [source](Progress& progress) { return source({.mayGuess = true}, progress); });
    // The status bar has room for one note.
    if (!first || (!first->mayBeInverted && !first->isSizeInDoubt && first->notes.size() <= 1))
        return first;
    ImportDialog dialog(source, std::move(*first), parent);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.imported()) : std::nullopt;
}

ImportDialog::ImportDialog(ImportSource source, Import first, QWidget* parent)
    : FormDialog(Phrase("Import", "Check the Import"), Phrase("Import", "Import"), parent),
      m_source(std::move(source)),
      m_import(std::move(first)),
      m_preview(new Preview),
      m_notes(noteLabel())
{
    setPreview(m_preview);
    form().add({}, m_notes)->setObjectName(QStringLiteral("notes"));
    if (m_import.isSizeInDoubt)
        setRole(m_notes, "");
    if (m_import.mayBeInverted)
        form().add({}, m_fields.flag("invert", &ImportOptions::invert, Phrase("Import", "Swap wall and floor")));
    if (m_import.original)
        form().add(Phrase("Import", "The picture shows"), m_fields.choice("drawing", &ImportOptions::drawing));
    if (m_import.original || m_import.isSizeInDoubt) {
        m_gridFields = {
            form().add(Phrase("Import", "Columns"),
                       m_fields.number("columns", &ImportOptions::columns, 1, Size::maxSide)),
            form().add(Phrase("Import", "Rows"), m_fields.number("rows", &ImportOptions::rows, 1, Size::maxSide))};
    }
    m_fields.edited = [this](const ImportOptions& options, Gesture) { reread(options); };
    keepTranslated(this, [this] { refresh(); });
}

void ImportDialog::reread(ImportOptions options)
{
    // The counts on show were found for the old reading, and do not bind a new one.
    if (m_import.original && (options.invert != m_options.invert || options.drawing != m_options.drawing))
        options.columns = options.rows = 0;
    options.mayGuess = true;
    m_options = options;
    m_hasFailed = true; // Until the new reading is there; the wait for it can be cancelled.
    m_job.start([source = m_source, options](Progress& progress) { return source(options, progress); },
                [this](Result<Import> result) {
                    m_hasFailed = !result;
                    setProblem(result ? Phrase() : result.error().cause);
                    if (!result)
                        return;
                    m_import = std::move(*result);
                    refresh();
                });
}

void ImportDialog::refresh()
{
    const Maze& maze = m_import.project.maze;
    QStringList notes;
    for (const Phrase& note : m_import.notes)
        notes << translated(note);
    m_notes->setText(notes.join(u"\n\n"));
    m_fields.show({m_options.invert, m_options.drawing, maze.size().width, maze.size().height});
    for (QWidget* field : m_gridFields)
        form().setApplies(field, !m_import.original || m_import.original->drawing != Drawing::Pixels,
                          Phrase("Import", "One pixel a block"));
    m_preview->refresh([maze, original = m_import.original](QSize pixels, Progress& progress) -> Result<QImage> {
        return original ? overOriginal(maze, *original, pixels)
                        : renderThumbnail(maze, {.openEnds = false}, pixels, progress);
    });
}

void ImportDialog::accept()
{
    waitFor(m_job, this, Phrase("File", "Opening…"));
    if (!m_hasFailed)
        FormDialog::accept();
}

} // namespace mazewright
