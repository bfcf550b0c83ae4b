// The maze's size, levels and shape, and how it is generated.
#pragma once

#include "editor/Workspace.h"
#include "editor/widgets/Fields.h"
#include "editor/widgets/Form.h"

namespace mazewright {

class GrowPanel : public Form
{
    Q_OBJECT

public:
    explicit GrowPanel(Workspace& workspace);

private:
    QWidget* seedField();
    void refresh();

    Workspace& m_workspace;
    Fields<GeneratorSetup> m_fields;
    QLabel* m_size;
    QLabel* m_level;
    QLabel* m_explanation;
    QWidget* m_wallRun;
    QWidget* m_loops;
    QWidget* m_density;
    QWidget* m_farthestEnds;
};

} // namespace mazewright
