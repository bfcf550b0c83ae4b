// Asks for a new size of the maze.
#pragma once

#include "editor/widgets/Fields.h"
#include "editor/widgets/FormDialog.h"

namespace mazewright {

class ResizeDialog : public FormDialog
{
    Q_OBJECT

public:
    ResizeDialog(Size current, QWidget* parent);

    Size chosenSize() const { return *checkedSize(); }
    /// The cell of the old maze that becomes the first of the new one.
    Cell origin() const;

private:
    Result<Size> checkedSize() const;

    Size m_current;
    Fields<Size> m_fields;
    QComboBox* m_anchor = nullptr;
};

} // namespace mazewright
