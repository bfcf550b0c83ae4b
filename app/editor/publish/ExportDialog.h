// Chooses a format and a look, with a preview. It says beforehand how large a picture gets and what data would be lost.
#pragma once

#include "editor/widgets/Fields.h"
#include "editor/widgets/FormDialog.h"
#include "publish/MazeExport.h"

namespace mazewright {

class Preview;

class ExportDialog : public FormDialog
{
    Q_OBJECT

public:
    /// Besides Accepted, which means to a file.
    enum Destination { ToClipboard = Accepted + 1, ToPrinter };

    ExportDialog(MazeExport chosen, QWidget* parent);

    const MazeExport& chosen() const { return m_chosen; }

private:
    QComboBox* formatField();
    void addObjectFields();
    void addPictureFields();
    void follow(ExportOptions choices);
    void refresh();

    MazeExport m_chosen;

    Fields<ExportOptions> m_fields;
    std::vector<QWidget*> m_pictureFields;
    std::array<QWidget*, 2> m_objectFields{};
    std::array<QWidget*, 2> m_solidFields{};
    QWidget* m_openEnds = nullptr;
    QWidget* m_transparent = nullptr;
    QPushButton* m_copy;
    QPushButton* m_print;
    Preview* m_preview;
    QLabel* m_summary;
};

} // namespace mazewright
