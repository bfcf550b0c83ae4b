#include "editor/play/Scoreboard.h"

#include "editor/canvas/Legend.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/Translation.h"

#include <QBoxLayout>
#include <QPushButton>

namespace mazewright {
namespace {

void followGame(QWidget* widget, const PlayController& game, const std::function<void()>& refresh)
{
    QObject::connect(&game, &PlayController::frameChanged, widget, refresh);
    keepTranslated(widget, refresh);
}

} // namespace

QWidget* createScoreboard(const PlayController& game, const Document& document)
{
    QWidget* board = sideBySide({});
    board->layout()->setContentsMargins(12, 9, 12, 9);
    const auto add = [&](const char* name, const Phrase& caption,
                         const std::function<QString(const Scene&)>& figureOf) {
        QLabel* figure = alignedToLanguage(plainLabel("figure"));
        figure->setObjectName(toQString(name));
        // A fixed size spares the page a new layout on every tick.
        figure->setFixedSize(figure->fontMetrics().averageCharWidth() * 7, figure->fontMetrics().height() + 2);
        board->layout()->addWidget(withText(plainLabel("note"), caption));
        board->layout()->addWidget(figure);
        followGame(figure, game, [figure, figureOf, &game] {
            figure->setText(game.frame() ? figureOf(game.frame()->scene) : QString());
        });
    };
    add("score", Phrase("Play", "Score"), [](const Scene& scene) {
        return isolated(formatDecimal(scene.score, scene.score == std::round(scene.score) ? 0 : 1));
    });
    add("gameTime", Phrase("Result", "Time"), [](const Scene& scene) { return formatDecimal(scene.seconds, 1); });
    add("fruitLeft", Phrase("Play", "Fruit left"),
        [](const Scene& scene) { return formatNumber(std::ssize(*scene.fruit)); });
    add("energy", Phrase("Play", "Energy"), [&document](const Scene& scene) {
        return document.settings().game.isChase() ? QStringLiteral("∞")
                                                  : formatNumber(scene.energy) + QStringLiteral(" ♥");
    });
    static_cast<QBoxLayout*>(board->layout())->addStretch();
    return board;
}

QWidget* createEndCard(const PlayController& game, const ViewState& view)
{
    QLabel* title = plainLabel("ending");
    title->setObjectName(QStringLiteral("ending"));
    title->setWordWrap(true);
    auto* routes = new Legend;
    routes->setObjectName(QStringLiteral("routes"));
    QPushButton* again = pushButton(game.actions().restart, Phrase("Play", "New Game"));
    again->setProperty("primary", true);

    auto* card = new QWidget;
    auto* text = new QVBoxLayout;
    text->addWidget(alignedToLanguage(title));
    text->addWidget(routes);
    auto* layout = new QHBoxLayout(card);
    layout->setContentsMargins(12, 8, 12, 8);
    layout->addLayout(text, 1);
    layout->addWidget(again);
    card->hide();

    const auto refresh = [=, &view, &game] {
        const GameThread::Frame* frame = game.frame();
        const bool isOver = frame && frame->review;
        if (game.error())
            title->setText(translated(*game.error()));
        if (isOver) {
            const auto length = [](std::span<const Place> route) {
                return formatDecimal(lengthOf(route), 1).toStdString();
            };
            const Colours& colours = view.colours();
            title->setText(translated(choiceOf(frame->scene.ending).name));
            routes->setEntries(
                {{colours.secondPath, Phrase("Play", "Cells travelled: %1").arg(length(frame->review->walked))},
                 {colours.path,
                  Phrase("Play", "Shortest by the same stops: %1").arg(length(frame->review->shortest))}});
        }
        routes->setVisible(isOver);
        if (card->parentWidget())
            card->setVisible(isOver || game.error());
    };
    QObject::connect(&view, &ViewState::changed, card, refresh);
    followGame(card, game, refresh);
    return card;
}

} // namespace mazewright
