// Holds the current tool, and hands it what the pointer does on the canvas.
#pragma once

#include "editor/draw/tools/Tools.h"

#include <map>

namespace mazewright {

class Toolbox : public QObject
{
    Q_OBJECT

public:
    Toolbox(Workspace& workspace, Canvas& canvas, SelectionController& selection);

    static std::string actionId(std::string_view tool) { return "tool." + std::string(tool); }

    const ToolInfo& current() const { return *m_info; }
    const ToolOptions& options() const { return m_context.options; }
    void setBrush(int size, int weight);

signals:
    void currentChanged();

private:
    void addOptionActions();
    void paintMirrorAxes(QPainter& painter, const Projection& projection) const;
    void choose(const ToolInfo& info);

    Canvas& m_canvas;
    ToolContext m_context;
    const ToolInfo* m_info = nullptr;
    std::unique_ptr<Tool> m_tool;
    std::map<const ToolInfo*, DragMode> m_modes; ///< Each tool remembers its own.
    bool m_isInStroke = false;
};

} // namespace mazewright
