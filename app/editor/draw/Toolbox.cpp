#include "editor/draw/Toolbox.h"

#include "editor/draw/SelectionController.h"

namespace mazewright {

Toolbox::Toolbox(ToolContext context, Canvas& canvas) : m_canvas(canvas), m_context(std::move(context))
{
    m_actions = {new QActionGroup(this), createOptionGroup("drag-", &ToolOptions::dragMode),
                 createOptionGroup("mirror-", &ToolOptions::mirror), createOptionGroup("piece-", &ToolOptions::piece)};
    for (const ToolInfo& info : tools()) {
        const auto toggle = [this, &info](bool checked) {
            if (checked)
                choose(info);
        };
        m_actions.tools->addAction(createToggle(this, {"tool." + std::string(info.id), info.name, info.id, info.key},
                                                &info == tools().data(), toggle));
    }
    choose(tools().front());
    followPointer();
    connect(&m_context.document, &Document::changed, this, [this](const Change& change) {
        if (change.size)
            followTiling();
    });

    canvas.addOverlay([this](QPainter& painter, const Projection& projection) {
        paintMirrorAxes(painter, projection);
        if (m_tool && m_canvas.hover() && !m_canvas.hoversMarker())
            m_tool->paintHover(painter, projection, m_context, *m_canvas.hover());
    });
}

void Toolbox::followTiling()
{
    const bool isSquare = m_context.maze().size().isSquare();
    for (const ToolInfo& info : tools()) {
        if (info.options & ToolInfo::NeedsSquares)
            setApplies(m_actions.tools->actions().at(&info - tools().data()), isSquare,
                       Phrase("Build", "Only squares can be woven."));
    }
    if (!isSquare && m_info->options & ToolInfo::NeedsSquares)
        m_actions.tools->actions().first()->setChecked(true);
}

void Toolbox::followPointer()
{
    m_canvas.setMarkerExemption([this](const Pointer& pointer) {
        return m_info->options & ToolInfo::BeginsOnMarkers || (m_tool && m_tool->grabsSelection(m_context, pointer));
    });
    connect(&m_canvas, &Canvas::hoverChanged, this, [this] {
        m_context.selection.setHovered(m_tool && m_canvas.hover() &&
                                       m_tool->grabsSelection(m_context, *m_canvas.hover()));
    });
    connect(&m_canvas, &Canvas::pressed, this, [this](const Pointer& pointer) {
        m_context.gesture = newGesture();
        m_isInStroke = true;
        m_context.document.interrupt();
        m_tool->press(m_context, pointer);
    });
    connect(&m_canvas, &Canvas::dragged, this, [this](const Pointer& pointer) {
        if (m_isInStroke)
            m_tool->drag(m_context, pointer);
    });
    connect(&m_canvas, &Canvas::released, this, [this](const Pointer& pointer) {
        if (m_isInStroke)
            m_tool->release(m_context, pointer);
        m_isInStroke = false;
    });
    // An undo, or another level, in mid-stroke takes away what the stroke was building on.
    connect(&m_context.view, &ViewState::levelChanged, this, [this] { m_isInStroke = false; });
    connect(&m_context.document, &Document::changed, this, [this](const Change& change) {
        if (change.gesture != m_context.gesture)
            m_isInStroke = false;
    });
}

template <class Enum>
QActionGroup* Toolbox::createOptionGroup(const std::string& prefix, Enum ToolOptions::* option)
{
    auto* group = new QActionGroup(this);
    for (const Choice<Enum>& choice : choices<Enum>()) {
        const std::string name = prefix + std::string(choice.id);
        const auto toggle = [this, option, &choice](bool checked) {
            if (checked)
                m_context.options.*option = choice.value;
            m_isInStroke = false;
            m_canvas.redraw();
        };
        group->addAction(
            createToggle(this, {name, choice.name, name}, choice.value == m_context.options.*option, toggle));
    }
    return group;
}

void Toolbox::setCurrent(std::string_view id) const
{
    m_actions.tools->actions().at(findById(tools(), id) - tools().data())->trigger();
}

void Toolbox::choose(const ToolInfo& info)
{
    m_modes[m_info] = m_context.options.dragMode;
    const DragMode mode = m_modes.try_emplace(&info, info.usualMode).first->second;
    for (const Choice<DragMode>& choice : choices<DragMode>()) {
        QAction* action = m_actions.dragModes->actions().at(qsizetype(choice.value));
        action->setEnabled(info.offers(choice.value));
        if (choice.value == mode)
            action->setChecked(true);
    }

    m_info = &info;
    m_tool = info.create ? info.create() : nullptr;
    m_isInStroke = false;
    m_context.undoText = info.undoText;
    m_canvas.setPansWithLeftButton(!m_tool);

    m_context.selection.setHovered(false);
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
    if (mirror == Mirror::None)
        return;
    const Size size = m_context.maze().size();
    const QPointF axes = projection.map(
        0.5 * Point{reflectionOf(size, Mirror::Across).shift.x, reflectionOf(size, Mirror::Down).shift.y});
    const QRectF seen = QRectF(projection.map({}), projection.map(size.extent())) & m_canvas.viewport()->rect();
    painter.setPen(QPen(QColor(m_context.colours().secondPath), 1, Qt::DashLine));
    if (mirror == Mirror::Across || mirror == Mirror::Both)
        painter.drawLine(QLineF(axes.x(), seen.top(), axes.x(), seen.bottom()));
    if (mirror == Mirror::Down || mirror == Mirror::Both)
        painter.drawLine(QLineF(seen.left(), axes.y(), seen.right(), axes.y()));
}

} // namespace mazewright
