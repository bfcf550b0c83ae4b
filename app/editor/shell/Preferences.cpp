#include "editor/shell/Preferences.h"

#include "editor/widgets/Theme.h"
#include "editor/widgets/Translation.h"

#include <QActionGroup>
#include <QScreen>
#include <QSettings>
#include <QWidget>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

constexpr auto themeKey = "theme"_L1;
constexpr auto languageKey = "language"_L1;
constexpr auto geometryKey = "geometry"_L1;

Theme rememberedTheme()
{
    const auto* choice = findById(choices<Theme>(), QSettings().value(themeKey).toString().toStdString());
    return choice ? choice->value : Theme::System;
}

void addThemeActions(Workspace& workspace)
{
    auto* group = new QActionGroup(&workspace);
    for (const Choice<Theme>& theme : choices<Theme>()) {
        QAction* action = workspace.actions().add({"theme." + std::string(theme.id), theme.name}, [&theme] {
            QSettings().setValue(themeKey, toQString(theme.id));
            applyTheme(theme.value);
        });
        group->addAction(action)->setCheckable(true);
        action->setChecked(theme.value == rememberedTheme());
    }
}

void addLanguageActions(Workspace& workspace)
{
    auto* group = new QActionGroup(&workspace);
    for (const Language& language : languages()) {
        const QString id = toQString(language.id);
        QAction* action = workspace.actions().add({"language." + std::string(language.id), {}}, [id] {
            QSettings().setValue(languageKey, id);
            switchLanguage(id);
        });
        group->addAction(action)->setCheckable(true);
        keepTranslated(action, [action, id, &language] {
            action->setText(language.ownName.toString());
            action->setChecked(id == currentLanguage());
        });
    }
}

/// The switch starts as it was left, and `reset` puts it back to how it was made.
void rememberSwitch(QAction* action, QAction* reset)
{
    const QString key = action->objectName().section(u'.', -1);
    QObject::connect(reset, &QAction::triggered, action,
                     [action, usual = action->isChecked()] { action->setChecked(usual); });
    action->setChecked(QSettings().value(key, action->isChecked()).toBool());
    QObject::connect(action, &QAction::toggled, action, [key](bool isOn) { QSettings().setValue(key, isOn); });
}

} // namespace

void applyPreferences(const QString& language)
{
    const QString wanted = language.isEmpty() ? QSettings().value(languageKey).toString() : language;
    switchLanguage(findById(languages(), wanted.toStdString()) ? wanted : systemLanguage());
    applyTheme(rememberedTheme());
}

void addPreferenceActions(Workspace& workspace)
{
    addThemeActions(workspace);
    addLanguageActions(workspace);
    Actions& actions = workspace.actions();
    QAction* reset = actions.add({"preferences.reset", Phrase("View", "&Reset Preferences")}, [&workspace] {
        workspace.actions()["theme.system"]->trigger();
        QSettings().remove(languageKey);
        QSettings().remove(geometryKey);
        switchLanguage(systemLanguage());
        restorePlace(*workspace.window());
        workspace.tell(Phrase("View", "Theme, language, switches and window are as they were at first."));
    });
    for (const char* id : {"view.grid", "view.levelBelow", "solve.live"})
        rememberSwitch(actions[id], reset);
}

void restorePlace(QWidget& window)
{
    if (window.restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        return;
    constexpr QSize comfortable(1280, 800);
    const QSize size = comfortable.boundedTo(window.screen()->availableSize() * 0.9);
    window.setWindowState(Qt::WindowNoState);
    window.resize(size);
    if (size != comfortable)
        window.setWindowState(Qt::WindowMaximized);
}

void rememberPlace(const QWidget& window)
{
    QSettings().setValue(geometryKey, window.saveGeometry());
}

} // namespace mazewright
