#include "editor/draw/Toolbox.h"

#include <QActionGroup>

namespace mazewright {

Toolbox::Toolbox(Workspace& workspace, Canvas& canvas, SelectionController& selection)
    : QObject(&canvas), m_canvas(canvas), m_context{workspace, selection}
{
    addOptionActions();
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
        paintMirrorAxes(painter, projection);
        if (m_tool && m_canvas.hover())
            m_tool->paintHover(painter, projection, m_context, *m_canvas.hover());
    });
}

void Toolbox::addOptionActions()
{
    const auto addGroup = [this]<class Enum>(const std::string& prefix, Enum ToolOptions::* member) {
        auto* group = new QActionGroup(this);
        for (const Choice<Enum>& choice : choices<Enum>()) {
            const std::string id = prefix + std::string(choice.id);
            group->addAction(m_context.workspace.actions().addToggle({id, choice.name, id},
                                                                     choice.value == m_context.options.*member,
                                                                     [this, member, &choice](bool checked) {
                                                                         if (checked)
                                                                             m_context.options.*member = choice.value;
                                                                         m_isInStroke = false;
                                                                         m_canvas.redraw();
                                                                     }));
        }
    };
    addGroup("drag-", &ToolOptions::dragMode);
    addGroup("mirror-", &ToolOptions::mirror);
    addGroup("piece-", &ToolOptions::piece);
}

void Toolbox::choose(const ToolInfo& info)
{
    m_modes[m_info] = m_context.options.dragMode;
    const DragMode shape = m_modes.try_emplace(&info, info.usualMode).first->second;
    for (const Choice<DragMode>& choice : choices<DragMode>()) {
        QAction* action = m_context.workspace.actions()["drag-" + std::string(choice.id)];
        action->setEnabled(info.offers(choice.value));
        if (choice.value == shape)
            action->setChecked(true);
    }

    m_info = &info;
    m_tool = info.create ? info.create() : nullptr;
    m_isInStroke = false;
    m_context.undoText = info.undoText;
    m_canvas.setPansWithLeftButton(!m_tool);
    m_canvas.redraw();
    emit currentChanged();
}

void Toolbox::setBrush(int size, int weight)
{
    m_context.options.brushSize = size;
    m_context.options.weight = weight;
    m_canvas.redraw();
}

void Toolbox::paintMirrorAxes(QPainter& painter, const Projection& projection) const
{
    const Mirror mirror = m_info->options & ToolInfo::UsesMirror ? m_context.options.mirror : Mirror::None;
    const QRectF whole = projection.boxOf(m_context.maze().size().area());
    const QRectF seen = whole & m_canvas.viewport()->rect();
    painter.setPen(QPen(QColor(m_context.colours().secondPath), 1, Qt::DashLine));
    if (mirror == Mirror::Across || mirror == Mirror::Both)
        painter.drawLine(QLineF(whole.center().x(), seen.top(), whole.center().x(), seen.bottom()));
    if (mirror == Mirror::Down || mirror == Mirror::Both)
        painter.drawLine(QLineF(seen.left(), whole.center().y(), seen.right(), whole.center().y()));
}

} // namespace mazewright
