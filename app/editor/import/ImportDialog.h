// Reading a maze, with a look at the result and a chance to correct it wherever the reader had to judge.
#pragma once

#include "document/Job.h"
#include "editor/widgets/Fields.h"
#include "editor/widgets/FormDialog.h"
#include "formats/Formats.h"

class QMimeData;

namespace mazewright {

class Preview;

/// Reads on a worker, as often as the user changes the options.
using ImportSource = std::function<Result<Import>(const ImportOptions&, Progress&)>;

ImportSource fileSource(const QString& path);
ImportSource bytesSource(const QByteArray& bytes);
/// Its picture, or else its text.
ImportSource mimeSource(const QMimeData& data);

/// Nothing if the user cancels, or if it fails, which they are then told.
std::optional<Import> importWithReview(QWidget* parent, const ImportSource& source);

class ImportDialog : public FormDialog
{
    Q_OBJECT

public:
    ImportDialog(ImportSource source, Import first, QWidget* parent);

    const Import& imported() const { return m_import; }
    void accept() override;

private:
    void reread(ImportOptions options);
    void refresh();

    ImportSource m_source;
    Import m_import;
    ImportOptions m_options;
    Fields<ImportOptions> m_fields;
    std::vector<QWidget*> m_gridFields;
    Preview* m_preview;
    QLabel* m_notes;
    Job m_job;
    bool m_hasFailed = false;
};

} // namespace mazewright
