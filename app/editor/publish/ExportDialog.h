// Chooses a format and a look, with a preview. It says beforehand how large a picture gets and what data would be lost.
#pragma once

#include "editor/publish/LookFields.h"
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
    enum class Measure { Pixels, Millimetres, Inches, Paper };

    void setMeasure(ExportOptions& options, Measure measure);
    QComboBox* formatField();
    void addObjectFields();
    void addSizeFields();
    void addHeadingFields();
    void follow(ExportOptions choices);
    void showFieldsOfFormat();
    Phrase summary() const;
    void refresh();

    MazeExport m_chosen;

    Fields<ExportOptions> m_fields;
    Fields<Heading> m_heading;
    LookFields m_look;
    Measure m_measure = Measure::Pixels;
    bool m_isMeasureChosen = false; ///< Until it is, it follows the format.
    QWidget* m_shown = nullptr;
    QWidget* m_measures = nullptr;
    std::array<std::vector<QWidget*>, 4> m_fieldsByMeasure;
    std::array<QWidget*, 3> m_objectFields{};
    std::array<QWidget*, 2> m_solidFields{};
    QCheckBox* m_objectOpenEnds = nullptr;
    QWidget* m_transparent = nullptr;
    QPushButton* m_copy;
    QPushButton* m_print;
    Preview* m_preview;
    QLabel* m_summary;
};

} // namespace mazewright
