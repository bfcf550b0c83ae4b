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

} // namespace

void applyPreferences(const QString& language)
{
    const QString wanted = language.isEmpty() ? QSettings().value(languageKey).toString() : language;
    switchLanguage(findById(languages(), wanted.toStdString()) ? wanted : systemLanguage());
    applyTheme(rememberedTheme());
}

Preferences::Preferences(QWidget& window) : m_window(window)
{
    createThemeActions();
    createLanguageActions();
    m_actions.reset =
        createAction(this, {"preferences.reset", Phrase("View", "&Reset Preferences")}, [this] { reset(); });

    const auto remembered = [this](const ActionInfo& info, bool usual) {
        QAction* toggle = createToggle(this, info, usual);
        remember(toggle);
        return toggle;
    };
    const bool hasTallScreen = window.screen()->availableSize().height() >= 560;
    m_actions.grid = remembered({"view.grid", Phrase("View", "&Grid"), "grid", Qt::CTRL | Qt::Key_G}, true);
    m_actions.levelBelow = remembered({"view.levelBelow", Phrase("View", "Show the Level &Below")}, true);
    m_actions.drawnWalls = remembered({"view.drawnWalls", Phrase("View", "Colour the Walls That Were &Drawn")}, true);
    m_actions.sidePanel =
        remembered({"view.sidePanel", Phrase("View", "Side &Panel"), "side-panel", Qt::CTRL | Qt::Key_B}, true);
    m_actions.results =
        remembered({"view.results", Phrase("View", "Table of R&esults"), "table", Qt::CTRL | Qt::Key_J}, hasTallScreen);
}

void Preferences::createThemeActions()
{
    auto* group = new QActionGroup(this);
    for (const Choice<Theme>& theme : choices<Theme>()) {
        QAction* action = createAction(this, {"theme." + std::string(theme.id), theme.name}, [&theme] {
            QSettings().setValue(themeKey, toQString(theme.id));
            applyTheme(theme.value);
        });
        group->addAction(action)->setCheckable(true);
        action->setChecked(theme.value == rememberedTheme());
    }
    m_actions.themes = group->actions();
}

void Preferences::createLanguageActions()
{
    auto* group = new QActionGroup(this);
    for (const Language& language : languages()) {
        const QString id = toQString(language.id);
        QAction* action = createAction(this, {"language." + std::string(language.id), {}}, [id] {
            QSettings().setValue(languageKey, id);
            switchLanguage(id);
        });
        group->addAction(action)->setCheckable(true);
        keepTranslated(action, [action, id, &language] {
            action->setText(language.ownName.toString());
            action->setChecked(id == currentLanguage());
        });
    }
    m_actions.languages = group->actions();
}

void Preferences::remember(QAction* toggle) const
{
    const QString key = toggle->objectName().section(u'.', -1);
    connect(m_actions.reset, &QAction::triggered, toggle,
            [toggle, usual = toggle->isChecked()] { toggle->setChecked(usual); });
    toggle->setChecked(QSettings().value(key, toggle->isChecked()).toBool());
    connect(toggle, &QAction::toggled, toggle, [key](bool isOn) { QSettings().setValue(key, isOn); });
}

void Preferences::reset()
{
    m_actions.themes.at(qsizetype(Theme::System))->trigger();
    QSettings().remove(languageKey);
    QSettings().remove(geometryKey);
    switchLanguage(systemLanguage());
    restorePlace();
    emit wasReset();
}

void Preferences::restorePlace()
{
    if (m_window.restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        return;
    constexpr QSize comfortable(1280, 800);
    const QSize size = comfortable.boundedTo(m_window.screen()->availableSize() * 0.9);
    m_window.setWindowState(Qt::WindowNoState);
    m_window.resize(size);
    if (size != comfortable)
        m_window.setWindowState(Qt::WindowMaximized);
}

void Preferences::rememberPlace() const
{
    QSettings().setValue(geometryKey, m_window.saveGeometry());
}

} // namespace mazewright
