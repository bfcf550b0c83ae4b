#include "editor/shell/documents/DocumentTabs.h"

#include "editor/widgets/Translation.h"
#include "formats/Files.h"

#include <QDir>
#include <QStackedWidget>
#include <QTabBar>

namespace mazewright {

DocumentTabs::DocumentTabs(Preferences& preferences, SeedSource seeds)
    : m_preferences(preferences), m_seeds(std::move(seeds))
{
    setObjectName(QStringLiteral("documents"));
    setTabBarAutoHide(true);
    setTabsClosable(true);
    setMovable(true);
    setElideMode(Qt::ElideMiddle);
    tabBar()->setFocusPolicy(Qt::NoFocus);

    connect(this, &QTabWidget::tabCloseRequested, this, &DocumentTabs::closeTab);
    connect(this, &QTabWidget::currentChanged, this, [this] {
        if (count() == 0 || m_active == &current())
            return;
        if (m_active)
            m_active->setActive(false);
        m_active = &current();
        m_active->setActive(true);
        emit titleChanged();
    });
    keepTranslated(this, [this] { refreshTitles(); });
}

DocumentTab* DocumentTabs::tabOf(const QString& path) const
{
    for (int index = 0; index < count(); ++index) {
        if (isSameFile(path, at(index).document().file().path))
            return &at(index);
    }
    return nullptr;
}

DocumentTab& DocumentTabs::freshTab(Stay stay)
{
    DocumentTab* tab = m_placeholder;
    if (!tab || tab->document().isModified() || tab->document().history().canRedo() ||
        !tab->document().file().path.isEmpty()) {
        tab = new DocumentTab(m_preferences, m_seeds, findChild<QStackedWidget*>({}, Qt::FindDirectChildrenOnly));
        connect(&tab->document(), &Document::statusChanged, this, &DocumentTabs::refreshTitles);
        connect(&tab->saver(), &SaveController::saved, this,
                [this, tab](const QString& path) { markOthersUnsaved(*tab, path); });
        emit tabCreated(*tab);
        addTab(tab, {});
    }
    m_placeholder = stay == Stay::Placeholder ? tab : nullptr;
    setCurrentWidget(tab);
    return *tab;
}

DocumentTab& DocumentTabs::add(Project project, Stay stay)
{
    DocumentTab& tab = freshTab(stay);
    project.settings.generator.seed = m_seeds();
    tab.document().reset(std::move(project), {.path = {}, .title = freeTitle(tab)});
    return tab;
}

Phrase DocumentTabs::freeTitle(const DocumentTab& tab)
{
    for (int number = 1;; ++number) {
        const Phrase title = number == 1 ? Phrase("File", "Untitled") : Phrase("File", "Untitled %1").arg(number);
        bool isTaken = false;
        for (int index = 0; index < count(); ++index)
            isTaken |= &at(index) != &tab && at(index).document().displayName() == translated(title);
        if (!isTaken)
            return number == 1 ? Phrase() : title;
    }
}

bool DocumentTabs::closeTab(int index)
{
    DocumentTab& tab = at(index);
    if (tab.document().isModified())
        setCurrentIndex(index);
    if (!tab.confirmDiscard())
        return false;
    if (m_placeholder == &tab)
        m_placeholder = nullptr;
    if (count() == 1)
        addField(Document::usualSize, Stay::Placeholder);
    tab.recovery().discard();
    removeTab(indexOf(&tab));
    tab.deleteLater(); // One of its own actions may have led here.
    return true;
}

bool DocumentTabs::confirmClosingAll()
{
    for (int index = 0; index < count(); ++index) {
        if (at(index).document().isModified())
            setCurrentIndex(index);
        if (!at(index).confirmDiscard())
            return false;
    }
    // Only now, since work that was given up stays open if the user changes their mind about a later tab.
    for (int index = 0; index < count(); ++index)
        at(index).recovery().discard();
    return true;
}

void DocumentTabs::markOthersUnsaved(const DocumentTab& saved, const QString& path)
{
    for (int index = 0; index < count(); ++index) {
        if (Document& other = at(index).document(); &at(index) != &saved && isSameFile(path, other.file().path))
            other.markUnsaved();
    }
}

void DocumentTabs::refreshTitles()
{
    for (int index = 0; index < count(); ++index) {
        const Document& document = at(index).document();
        const QString name = isolated(document.displayName().replace(u'&', QStringLiteral("&&")));
        if (const QString title = document.isModified() ? name + QStringLiteral(" •") : name; title != tabText(index))
            setTabText(index, title);
        const QString path = QDir::toNativeSeparators(document.file().path);
        setTabToolTip(index, path.isEmpty()
                                 ? path
                                 : QStringLiteral("<p style='white-space:pre'>%1</p>").arg(path.toHtmlEscaped()));
    }
    if (count() > 0)
        emit titleChanged();
}

} // namespace mazewright
