#include "editor/draw/ToolOptionsBar.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/HintLine.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace mazewright {

ToolOptionsBar::ToolOptionsBar(Toolbox& toolbox, const StatusReporter& status, QAction* leaveBlocks)
{
    auto* hint = new HintLine(status);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 0, 8, 0);
    layout->setSpacing(12);
    layout->addWidget(hint, 1);

    addButtons(ToolInfo::UsesLines, *toolbox.actions().dragModes);
    addButtons(ToolInfo::UsesMirror, *toolbox.actions().mirrors);
    addButtons(ToolInfo::UsesPieces, *toolbox.actions().pieces);
    layout->addWidget(
        m_options.emplace_back(ToolInfo::UsesSelection, checkBox(leaveBlocks, Phrase("Tools", "Leave blocks behind")))
            .second);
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
}

void ToolOptionsBar::addButtons(ToolInfo::Option option, const QActionGroup& group)
{
    QWidget* row = sideBySide({});
    row->layout()->setSpacing(0);
    for (QAction* action : group.actions())
        row->layout()->addWidget(toolButton(action));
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
