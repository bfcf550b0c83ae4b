#include "editor/tools/Toolbox.h"

#include <QActionGroup>

namespace mazewright {

Toolbox::Toolbox(Workspace& workspace, Canvas& canvas) : QObject(&canvas), m_canvas(canvas), m_context{workspace}
{
    auto* group = new QActionGroup(this);
    for (const ToolInfo& info : tools()) {
        group->addAction(workspace.actions().addToggle({actionId(info.id), info.name, info.id, info.key},
                                                       &info == tools().data(), [this, &info](bool checked) {
                                                           if (checked)
                                                               choose(info);
                                                       }));
    }
    choose(tools().front());
    connect(group, &QActionGroup::triggered, this, [&workspace] { workspace.setPage(PageId::Edit); });

    connect(&canvas, &Canvas::pressed, this, [this](const Pointer& pointer) {
        m_context.gesture = newGesture();
        m_isInStroke = true;
        emit m_context.workspace.interrupted();
        m_tool->press(m_context, pointer);
    });
    connect(&canvas, &Canvas::dragged, this, [this](const Pointer& pointer) {
        if (m_isInStroke)
            m_tool->drag(m_context, pointer);
    });
    connect(&canvas, &Canvas::released, this, [this](const Pointer& pointer) {
        if (m_isInStroke)
            m_tool->release(m_context, pointer);
        m_isInStroke = false;
    });
    // An undo, or another level, in mid-stroke takes away what the stroke was building on.
    connect(&workspace, &Workspace::viewChanged, this, [this] { m_isInStroke = false; });
    connect(&workspace.document(), &Document::changed, this, [this](const Change& change) {
        if (change.gesture != m_context.gesture)
            m_isInStroke = false;
    });
    canvas.addOverlay([this](QPainter& painter, const Projection& projection) {
        if (m_tool && m_canvas.hover())
            m_tool->paintHover(painter, projection, m_context, *m_canvas.hover());
    });
}

void Toolbox::choose(const ToolInfo& info)
{
    m_info = &info;
    m_tool = info.create ? info.create() : nullptr;
    m_isInStroke = false;
    m_context.undoText = info.undoText;
    m_canvas.setPansWithLeftButton(!m_tool);
    m_canvas.redraw();
    emit currentChanged();
}

void Toolbox::setOptions(const ToolOptions& options)
{
    m_context.options = options;
    m_canvas.redraw();
}

} // namespace mazewright
