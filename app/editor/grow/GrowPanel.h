// The maze's size, levels and shape, and how it is generated.
#pragma once

#include "editor/grow/GrowController.h"
#include "editor/widgets/Fields.h"
#include "editor/widgets/Form.h"

namespace mazewright {

class GrowPanel : public Form
{
    Q_OBJECT

public:
    /// The commands that prepare the ground, which belong to drawing.
    struct FieldActions
    {
        QAction* resize;
        QAction* shape;
        QList<QAction*> levels;
        QAction* clearWalls;
    };

    GrowPanel(Document& document, const ViewState& view, const GrowController::Actions& grow,
              const FieldActions& field);

private:
    QWidget* seedField(QAction* reseed);
    void refresh();

    Document& m_document;
    const ViewState& m_view;
    Fields<GeneratorSetup> m_fields;
    QLabel* m_size;
    QLabel* m_level;
    QLabel* m_explanation;
    QWidget* m_wallRun;
    QComboBox* m_method;
    QComboBox* m_difficulty = nullptr;
    QWidget* m_loops;
    QWidget* m_weave;
    QWidget* m_density;
    QWidget* m_farthestEnds;
};

} // namespace mazewright
