// Holds the current tool, and hands it what the pointer does on the canvas.
#pragma once

#include "editor/draw/tools/Tools.h"

#include <QActionGroup>

#include <map>

namespace mazewright {

class Toolbox : public QObject
{
    Q_OBJECT

public:
    /// Each group is in the order of its table.
    struct Actions
    {
        QActionGroup* tools;
        QActionGroup* dragModes;
        QActionGroup* mirrors;
        QActionGroup* pieces;
    };

    Toolbox(ToolContext context, Canvas& canvas);

    const Actions& actions() const { return m_actions; }
    const ToolInfo& current() const { return *m_info; }
    void setCurrent(std::string_view id) const;
    const ToolOptions& options() const { return m_context.options; }
    void setBrush(int size, int weight);

signals:
    void currentChanged();

private:
    template <class Enum>
    QActionGroup* createOptionGroup(const std::string& prefix, Enum ToolOptions::* option);
    void followTiling();
    void followPointer();
    void paintMirrorAxes(QPainter& painter, const Projection& projection) const;
    void choose(const ToolInfo& info);

    Canvas& m_canvas;
    ToolContext m_context;
    Actions m_actions{};
    const ToolInfo* m_info = nullptr;
    std::unique_ptr<Tool> m_tool;
    std::map<const ToolInfo*, DragMode> m_modes; ///< Each tool remembers its own.
    bool m_isInStroke = false;
};

} // namespace mazewright
