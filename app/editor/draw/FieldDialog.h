// Chooses the cells, the size and the outline of an empty field, with a preview of what would grow in it.
#pragma once

#include "document/Job.h"
#include "editor/draw/FieldOptions.h"
#include "editor/widgets/Fields.h"
#include "editor/widgets/FormDialog.h"

namespace mazewright {

class Preview;

class FieldDialog : public FormDialog
{
    Q_OBJECT

public:
    enum class Purpose { New, Reshape };

    FieldDialog(Purpose purpose, Size current, int weave, QWidget* parent);

    const FieldOptions& options() const { return m_fields.value(); }
    void accept() override;

private:
    QWidget* createTilingButtons(TilingId current, int weave);
    void chooseTiling(TilingId tiling, int weave);
    void choosePicture();
    void refresh();

    std::vector<ShapeInfo> m_sources;
    Fields<FieldOptions> m_fields;
    Preview* m_preview;
    QLabel* m_summary;
    TextBox* m_text;
    std::array<QWidget*, 3> m_textFields{};
    std::array<QWidget*, 2> m_pictureFields{};
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_rings;
    QSpinBox* m_levels;
    QCheckBox* m_isTraced;
    Job m_job;
    bool m_isSound = false;
};

} // namespace mazewright
