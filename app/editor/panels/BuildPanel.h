// The maze's size, and how walls are grown.
#pragma once

#include "editor/Workspace.h"
#include "editor/support/Fields.h"
#include "editor/support/Form.h"

namespace mazewright {

class BuildPanel : public Form
{
    Q_OBJECT

public:
    explicit BuildPanel(Workspace& workspace);

private:
    QWidget* seedField();
    void refresh();

    Workspace& m_workspace;
    Fields<GeneratorSetup> m_fields;
    QLabel* m_size;
};

} // namespace mazewright
