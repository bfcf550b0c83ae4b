// The real window, driven by mouse and keys as a user would.
#pragma once

#include "editor/canvas/Canvas.h"
#include "editor/canvas/Timeline.h"
#include "editor/shell/MainWindow.h"

#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>

#include <deque>

namespace mazewright::testing {

QList<QAction*> menuActionsOf(const QMainWindow& window);

class Editor
{
public:
    /// Its seeds are the same on every run.
    explicit Editor(QSize size = {1280, 720});

    /// Forgets the preferences, so that no test depends on another.
    ~Editor();
    Q_DISABLE_COPY_MOVE(Editor)

    MainWindow& window() { return m_window; }
    DocumentTab& tab() { return m_window.tabs().current(); }
    Document& document() { return tab().document(); }
    void open(const QString& path) { m_window.files().open(path); }
    /// Of the menus.
    QList<QAction*> actions() { return menuActionsOf(m_window); }
    QAction& action(const char* name);
    const Maze& maze() { return document().maze(); }
    Canvas& canvas() { return find<Canvas>(); }
    Timeline& timeline();
    void load(Maze maze, Settings settings = {});

    /// The first visible widget of that type and name, or else the first hidden one of the current document.
    template <class Widget>
    Widget& find(const char* name = nullptr, QWidget* within = nullptr)
    {
        const auto all = (within ? within : &m_window)->findChildren<Widget*>(QString::fromUtf8(name));
        if (all.isEmpty())
            qFatal("There is no widget %s", name ? name : "of that type");
        const auto visible = std::ranges::find_if(all, [](const Widget* widget) { return widget->isVisible(); });
        const auto own = std::ranges::find_if(all, [this](const Widget* widget) { return tab().isAncestorOf(widget); });
        return visible != all.end() ? **visible : own != all.end() ? **own : *all.last();
    }
    QString text(const char* label);

    // Points are in cells.
    void hold(Qt::KeyboardModifiers modifiers) { m_modifiers = modifiers; }
    void hover(Point at);
    void press(Point at, Qt::MouseButton button = Qt::LeftButton);
    void release(Point at, Qt::MouseButton button = Qt::LeftButton);
    void drag(const std::vector<Point>& track, Qt::MouseButton button = Qt::LeftButton);
    void click(Point at, Qt::MouseButton button = Qt::LeftButton) { drag({at}, button); }
    /// Presses keys such as "Ctrl+Z", and waits for the work that each starts.
    void key(const char* keys);
    /// Like choosing the menu entry.
    void trigger(const char* action);
    void type(QWidget& field, const char* text);
    void choose(QWidget& comboBox, const char* text);
    /// Waits until no job is running.
    void settle();
    /// Ends the program if it takes minutes.
    static void waitUntil(const std::function<bool()>& condition);

    /// Queues what to do with the next modal dialog. One that nobody expects is a failure.
    void expectDialog(std::function<void(QDialog&)> handle);
    void expectFileDialog(const QString& path);
    /// Keeps the message's text in lastMessage().
    void expectMessage(QMessageBox::StandardButton answer = QMessageBox::Ok);
    void expectAnswer(const char* buttonText);
    bool allDialogsCame() const { return m_expected.empty(); }
    const QString& lastMessage() const { return m_lastMessage; }

private:
    void sendMouse(QEvent::Type type, Point at, Qt::MouseButton button);
    void handleDialog();

    MainWindow m_window;
    Qt::MouseButtons m_buttons;
    Qt::KeyboardModifiers m_modifiers;
    QTimer m_dialogWatch;
    std::deque<std::function<void(QDialog&)>> m_expected;
    QString m_lastMessage;
};

} // namespace mazewright::testing
