#include "editor/shell/Preferences.h"
#include "support/Screens.h"
#include "support/Suite.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QButtonGroup>
#include <QHeaderView>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSettings>
#include <QSlider>
#include <QTabBar>
#include <QToolButton>

using namespace mazewright;
using namespace mazewright::testing;
using namespace Qt::StringLiterals;

namespace {

template <class... Kinds>
bool isOneOf(const QObject* widget)
{
    return (qobject_cast<const Kinds*>(widget) || ...);
}

bool isControl(const QWidget* widget)
{
    return widget->isEnabled() && !isOneOf<QHeaderView>(widget) &&
           !isOneOf<QAbstractSpinBox, QTabBar, QAbstractItemView>(widget->parent()) &&
           isOneOf<QAbstractButton, QComboBox, QAbstractSpinBox, QLineEdit, QSlider, QAbstractItemView, QTabBar,
                   QPlainTextEdit, Canvas>(widget);
}

/// Where Tab leads, once round.
QList<QWidget*> tabStopsOf(QWidget& window)
{
    QList<QWidget*> stops;
    for (;;) {
        QTest::keyClick(window.focusWidget() ? window.focusWidget() : &window, Qt::Key_Tab);
        if (!window.focusWidget() || stops.contains(window.focusWidget()))
            return stops;
        stops << window.focusWidget();
    }
}

bool isInAMenu(const QAction* action)
{
    return action && std::ranges::any_of(action->associatedObjects(), isOneOf<QMenu>);
}

} // namespace

class AccessTest : public QObject
{
    Q_OBJECT

private slots:
    void everyControlHasANameAndIsWithinReachOfTheKeyboard()
    {
        Editor editor;
        QStringList faults;
        forEachScreen(editor, [&](QWidget& window, const QString& screen) {
            const QList<QWidget*> stops = tabStopsOf(window);
            for (QWidget* widget : visibleWidgetsOf(window)) {
                if (!isControl(widget))
                    continue;
                const auto* button = qobject_cast<QToolButton*>(widget);
                // Arrow keys lead through a group.
                QWidget* stop = button && button->group() ? button->group()->checkedButton() : widget;
                if (!stops.contains(stop) && !(button && isInAMenu(button->defaultAction())))
                    faults << screen + u": out of reach: "_s + describe(*widget);
                // A combo box without a name of its own gives its current text.
                if (isOneOf<QComboBox>(widget)
                        ? widget->accessibleName().isEmpty()
                        : QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                    faults << screen + u": nameless: "_s + describe(*widget);
            }
        });
        VERIFY_NONE(faults);
    }

    void tabGoesDownOrToTheRight()
    {
        Editor editor;
        QStringList faults;
        forEachScreen(editor, [&](QWidget& window, const QString& screen) {
            const QList<QWidget*> stops = tabStopsOf(window);
            const auto placeOf = [&](const QWidget* stop) {
                return QRect(stop->mapTo(&window, QPoint()), stop->size());
            };
            QStringList backwards;
            for (qsizetype at = 0; at < stops.size(); ++at) {
                const QWidget* next = stops[(at + 1) % stops.size()];
                // What a panel has scrolled out of sight may lie below anything.
                const QRect from = placeOf(stops[at]) & QRect(0, 0, window.width(), window.height());
                if (!stops[at]->visibleRegion().isEmpty() && placeOf(next).left() < from.center().x() &&
                    placeOf(next).top() < from.center().y())
                    backwards << describe(*stops[at]) + u" → "_s + describe(*next);
            }
            // One step leads back to the start.
            if (backwards.size() > 1)
                faults << screen + u": "_s + backwards.join(u"; ");
        });
        VERIFY_NONE(faults);
    }

    void everyToolButtonIsInAMenuToo()
    {
        Editor editor;
        QStringList faults;
        const QList<QAction*> inMenus = editor.actions();
        for (const QToolButton* button : editor.window().findChildren<QToolButton*>()) {
            if (QAction* action = button->defaultAction(); action && !inMenus.contains(action))
                faults << action->objectName();
        }
        VERIFY_NONE(faults);
    }

    void preferencesAreRememberedAndCanBeReset()
    {
        Editor first({1100, 700});
        for (const char* id : {"view.grid", "solve.live", "theme.dark", "language.fr"})
            first.trigger(id);
        first.window().close();

        applyPreferences();
        MainWindow second;
        const auto action = [&](const QString& name) {
            const QList<QAction*> found = menuActionsOf(second);
            return *std::ranges::find(found, name, &QObject::objectName);
        };
        const auto state = [&] {
            return std::tuple(second.tabs().current().view().style().grid, action(u"solve.live"_s)->isChecked(),
                              action(u"theme.dark"_s)->isChecked(), currentLanguage());
        };
        QVERIFY(state() == std::tuple(false, true, true, u"fr"_s));
        QVERIFY(!second.isMaximized());
        action(u"preferences.reset"_s)->trigger();
        QVERIFY(state() == std::tuple(true, false, false, systemLanguage()));
        QVERIFY(!QSettings().contains(u"geometry"_s));
        applyPreferences(u"en"_s);
    }
};

MAZEWRIGHT_SUITE(AccessTest)
#include "AccessTest.moc"
