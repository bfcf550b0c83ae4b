// The line over the canvas: how to use the current tool, and its options.
#pragma once

#include "editor/draw/Toolbox.h"
#include "editor/widgets/Fields.h"

namespace mazewright {

class ToolOptionsBar : public QWidget
{
    Q_OBJECT

public:
    ToolOptionsBar(Toolbox& toolbox, const StatusReporter& status, QAction* leaveBlocks);

private:
    void addButtons(ToolInfo::Option option, const QActionGroup& group);
    void addOption(ToolInfo::Option option, const Phrase& label, QWidget* field);

    Fields<ToolOptions> m_fields;
    std::vector<std::pair<ToolInfo::Option, QWidget*>> m_options;
};

} // namespace mazewright
