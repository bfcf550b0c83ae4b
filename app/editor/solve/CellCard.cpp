#include "editor/solve/CellCard.h"

#include "editor/widgets/Form.h"
#include "language/Language.h"

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

QString numbersOf(const RunFrame& frame, Cell cell, const Trace::Label& label)
{
    const auto g = std::int64_t(label.cost);
    const auto h = std::int64_t(frame.trace()->estimate ? frame.trace()->estimate(cell) : 0);
    switch (frame.run->solver->numbers) {
    case CellNumbers::Wave:
        return translated(Phrase("Canvas", "Wave %1").arg(g));
    case CellNumbers::Cost:
        return isolated(u"g = "_s + formatNumber(g));
    case CellNumbers::Estimate:
        return isolated(u"h = "_s + formatNumber(h));
    case CellNumbers::CostAndEstimate:
        return isolated(u"g = %1    h = %2    f = %3"_s.arg(formatNumber(g), formatNumber(h), formatNumber(g + h)));
    case CellNumbers::None:
        break;
    }
    return {};
}

std::string arrowTo(const Run& run, Cell cell, Direction direction)
{
    if (run.isWoven && isDiagonal(direction))
        direction = sideOfTunnel(direction);
    if (direction < Up && !run.size.isSquare()) {
        static constexpr std::array compass{North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest};
        const double heading =
            headingOf(run.size.centreOf(cell), run.size.centreOf(run.size.neighbour(cell, direction)));
        direction = compass[std::lround(heading / 45) % 8];
    }
    return QStringView(u"→↓←↑↘↙↖↗▲▼").sliced(direction, 1).toString().toStdString();
}

QString describe(const RunFrame& frame, Cell cell)
{
    const Trace* trace = frame.trace();
    if (!trace || !frame.run->size.contains(cell) || frame.run->solver->isAnyAngle())
        return {};
    const CellIndex index = frame.run->size.indexOf(cell);
    for (const Layer layer : {MainLayer, SecondLayer}) {
        const Trace::State state = trace->state(layer, index, frame.moment);
        if (state == Trace::State::Untouched)
            continue;
        QStringList lines{translated(frame.run->solver->legend[2 * layer + (state == Trace::State::Closed)])};
        if (const auto label = trace->label(layer, index, frame.moment); label && trace->isFrontier(layer)) {

            lines << numbersOf(frame, cell, *label);
            if (label->arrival != Nowhere)
                lines << translated(
                    Phrase("Canvas", "Parent: %1").arg(arrowTo(*frame.run, cell, opposite(label->arrival))));
        }
        lines.removeAll(QString());
        return lines.join(u'\n');
    }
    return {};
}

} // namespace

void addCellCard(Canvas& canvas)
{
    QLabel* card = plainLabel("card");
    card->setObjectName(u"cellCard"_s);
    card->setParent(&canvas);
    card->setAttribute(Qt::WA_TransparentForMouseEvents);
    card->hide();

    const auto follow = [card, &canvas] {
        const std::optional<Pointer>& hover = canvas.hover();
        const QString text = hover && hover->button == Qt::NoButton && !canvas.difference()
                                 ? describe(canvas.frame(), hover->cell())
                                 : QString();
        card->setVisible(!text.isEmpty());
        if (text.isEmpty())
            return;
        card->setText(text);
        card->adjustSize();
        constexpr int gap = 18;
        const QPoint pointer = canvas.projection().map(hover->at).toPoint();
        const auto beside = [](int at, int size, int room) {
            return at + gap + size <= room ? at + gap : std::max(0, at - gap - size);
        };
        card->move(beside(pointer.x(), card->width(), canvas.width()),
                   beside(pointer.y(), card->height(), canvas.height()));
    };
    QObject::connect(&canvas, &Canvas::hoverChanged, card, follow);
    QObject::connect(&canvas, &Canvas::frameChanged, card, follow);
}

} // namespace mazewright
