// Asks for the size of a new maze, or for a new size of this one.
#pragma once

#include "editor/widgets/Fields.h"
#include "editor/widgets/FormDialog.h"

namespace mazewright {

class SizeDialog : public FormDialog
{
    Q_OBJECT

public:
    enum class Purpose { New, Resize };

    SizeDialog(Purpose purpose, Size current, QWidget* parent);

    Size chosenSize() const { return m_fields.value(); }
    /// The cell of the old maze that becomes the first of the new one.
    Cell origin() const;

private:
    Size m_current;
    Fields<Size> m_fields;
    QComboBox* m_anchor = nullptr;
};

} // namespace mazewright
