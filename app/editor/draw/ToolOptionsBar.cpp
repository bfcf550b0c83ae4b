#include "editor/draw/ToolOptionsBar.h"

#include "editor/widgets/Form.h"
#include "editor/widgets/HintLine.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace mazewright {

ToolOptionsBar::ToolOptionsBar(Workspace& workspace, Toolbox& toolbox)
{
    auto* hint = new HintLine(workspace);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 0, 8, 0);
    layout->setSpacing(12);
    layout->addWidget(hint, 1);

    addButtons(ToolInfo::UsesLines, workspace.actions(),
               {"drag-freehand", "drag-line", "drag-frame", "drag-box", "drag-fill"});
    addButtons(ToolInfo::UsesMirror, workspace.actions(),
               {"mirror-none", "mirror-across", "mirror-down", "mirror-both"});
    addButtons(ToolInfo::UsesPieces, workspace.actions(), {"piece-fruit", "piece-rival", "piece-ghost"});
    addOption(ToolInfo::UsesAreas, Phrase("Tools", "Brush"),
              m_fields.number("brushSize", &ToolOptions::brushSize, 1, ToolOptions::maxBrushSize));
    addOption(ToolInfo::UsesWeight, Phrase("Tools", "Weight"),
              m_fields.number("weight", &ToolOptions::weight, 2, Maze::maxWeight));
    m_fields.show(toolbox.options());
    m_fields.edited = [&toolbox](const ToolOptions& options, Gesture) {
        toolbox.setBrush(options.brushSize, options.weight);
    };

    const auto follow = [this, hint, &toolbox] {
        hint->setHint(toolbox.current().hint);
        for (const auto& [option, widget] : m_options)
            widget->setVisible(toolbox.current().options & option);
    };
    connect(&toolbox, &Toolbox::currentChanged, this, follow);
    follow();
    hint->setMessage(Phrase("Tools", "Draw some walls if you like, then press Grow to finish the maze, and Solve."));
}

void ToolOptionsBar::addButtons(ToolInfo::Option option, const Actions& actions, std::initializer_list<const char*> ids)
{
    QWidget* row = sideBySide({});
    row->layout()->setSpacing(0);
    for (const char* id : ids)
        row->layout()->addWidget(actions.toolButton(id));
    m_options.emplace_back(option, row);
    layout()->addWidget(row);
}

void ToolOptionsBar::addOption(ToolInfo::Option option, const Phrase& label, QWidget* field)
{
    QLabel* caption = withText(plainLabel(), label);
    caption->setBuddy(field);
    m_options.emplace_back(option, sideBySide({caption, field}));
    layout()->addWidget(m_options.back().second);
}

} // namespace mazewright
