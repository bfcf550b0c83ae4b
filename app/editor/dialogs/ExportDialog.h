// Chooses a format and a look, with a preview. It says beforehand how large a picture gets and what data would be lost.
#pragma once

#include "editor/dialogs/FormDialog.h"
#include "editor/support/Fields.h"
#include "formats/Formats.h"

namespace mazewright {

class Preview;

enum class Shown { MazeAlone, Solution, Timeline };
template <>
std::span<const Choice<Shown>> choices();

/// An export that is ready to run on a worker.
struct ExportOrder
{
    Project project;
    RunFrame timelineFrame;
    std::string formatId = "png";
    Shown shown = Shown::MazeAlone;
    PictureOptions picture = {};

    const Format& format() const { return *findById(formats(), formatId); }
    /// The picture's options with the search that is to be shown, which may take solving.
    Result<PictureOptions> resolvedPicture(Progress& progress) const;
};

class ExportDialog : public FormDialog
{
    Q_OBJECT

public:
    ExportDialog(const ExportOrder& order, QWidget* parent);

    const ExportOrder& order() const { return m_fields.value(); }

private:
    void refresh();

    std::vector<Format> m_formats;
    Fields<ExportOrder> m_fields;
    std::vector<QWidget*> m_pictureFields;
    Preview* m_preview;
    QLabel* m_summary;
};

} // namespace mazewright
