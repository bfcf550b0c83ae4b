// Holds the current tool, and hands it what the pointer does on the canvas.
#pragma once

#include "editor/tools/Tools.h"

namespace mazewright {

class Toolbox : public QObject
{
    Q_OBJECT

public:
    Toolbox(Workspace& workspace, Canvas& canvas);

    static std::string actionId(std::string_view tool) { return "tool." + std::string(tool); }

    const ToolInfo& current() const { return *m_info; }
    const ToolOptions& options() const { return m_context.options; }
    void setOptions(const ToolOptions& options);

signals:
    void currentChanged();

private:
    void choose(const ToolInfo& info);

    Canvas& m_canvas;
    ToolContext m_context;
    const ToolInfo* m_info = nullptr;
    std::unique_ptr<Tool> m_tool;
    bool m_isInStroke = false;
};

} // namespace mazewright
