#include "support/Editor.h"

#include "base/Random.h"
#include "editor/canvas/TimelineBar.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QProgressDialog>
#include <QPushButton>
#include <QSettings>
#include <QTest>

namespace mazewright::testing {

Editor::Editor(QSize size)
    : m_window([random = std::make_shared<Random>(1)] { return std::uint64_t(random->below(1'000'000)); })
{
    m_window.showNormal();
    settle();
    m_window.resize(size);
    settle();
    QObject::connect(&m_dialogWatch, &QTimer::timeout, &m_window, [this] { handleDialog(); });
    m_dialogWatch.start(2);
}

Editor::~Editor()
{
    QSettings().clear();
}

Timeline& Editor::timeline()
{
    return find<TimelineBar>().timeline();
}

void Editor::load(Maze maze, Settings settings)
{
    document().reset({std::move(maze), std::move(settings)}, {});
    settle();
}

QString Editor::text(const char* label)
{
    return find<QLabel>(label).text();
}

void Editor::sendMouse(QEvent::Type type, Point at, Qt::MouseButton button)
{
    const QPointF pixel = canvas().projection().map(at);
    QMouseEvent event(type, pixel, canvas().viewport()->mapToGlobal(pixel), button, m_buttons, m_modifiers);
    QApplication::sendEvent(canvas().viewport(), &event);
}

void Editor::hover(Point at)
{
    sendMouse(QEvent::MouseMove, at, Qt::NoButton);
}

void Editor::press(Point at, Qt::MouseButton button)
{
    hover(at);
    m_buttons |= button;
    sendMouse(QEvent::MouseButtonPress, at, button);
}

void Editor::release(Point at, Qt::MouseButton button)
{
    m_buttons &= ~button;
    sendMouse(QEvent::MouseButtonRelease, at, button);
}

void Editor::drag(const std::vector<Point>& track, Qt::MouseButton button)
{
    press(track.front(), button);
    for (const Point at : track)
        hover(at);
    release(track.back(), button);
    settle();
}

void Editor::key(const char* keys)
{
    settle();
    const QKeySequence sequence(QString::fromUtf8(keys));
    for (int index = 0; index < sequence.count(); ++index) {
        QWidget* focus = QApplication::focusWidget();
        QTest::keySequence(focus ? focus : &m_window, QKeySequence(sequence[index]));
        settle();
    }
}

void Editor::trigger(const char* action)
{
    this->action(action).trigger();
    settle();
}

void Editor::type(QWidget& field, const char* text)
{
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&field, QString::fromUtf8(text));
    settle();
}

void Editor::choose(QWidget& comboBox, const char* text)
{
    const auto& box = dynamic_cast<QComboBox&>(comboBox);
    int wanted = box.findText(QString::fromUtf8(text));
    if (wanted < 0)
        wanted = box.findText(QString::fromUtf8(text), Qt::MatchStartsWith);
    QVERIFY2(wanted >= 0, text);
    for (int left = box.count(); left > 0 && box.currentIndex() != wanted; --left)
        QTest::keyClick(&comboBox, box.currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
    settle();
}

void Editor::settle()
{
    if (!QApplication::activeModalWidget() && !m_window.isActiveWindow())
        m_window.activateWindow();
    QApplication::processEvents();
    waitUntil([] { return Job::runningCount() == 0; });
}

void Editor::waitUntil(const std::function<bool()>& condition)
{
    QTimer deadline;
    deadline.callOnTimeout([] { qFatal("What was waited for did not happen"); });
    deadline.start(std::chrono::minutes(5));
    while (!condition())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

QList<QAction*> menuActionsOf(const QMainWindow& window)
{
    QList<QAction*> found;
    for (QList<QAction*> waiting = window.menuBar()->actions(); !waiting.isEmpty();) {
        if (QAction* entry = waiting.takeFirst(); entry->menu())
            waiting << entry->menu()->actions();
        else if (!entry->objectName().isEmpty() && !found.contains(entry))
            found << entry;
    }
    return found;
}

QAction& Editor::action(const char* name)
{
    for (QAction* action : actions()) {
        if (action->objectName() == QString::fromUtf8(name))
            return *action;
    }
    qFatal("There is no action %s", name);
}

void Editor::expectDialog(std::function<void(QDialog&)> handle)
{
    m_expected.push_back(std::move(handle));
}

void Editor::expectFileDialog(const QString& path)
{
    expectDialog([path](QDialog& dialog) {
        QVERIFY(qobject_cast<QFileDialog*>(&dialog));
        dialog.findChild<QLineEdit*>(QStringLiteral("fileNameEdit"))->setText(path);
        QMetaObject::invokeMethod(&dialog, "accept", Qt::QueuedConnection);
    });
}

void Editor::expectMessage(QMessageBox::StandardButton answer)
{
    expectDialog([this, answer](QDialog& dialog) {
        auto* box = qobject_cast<QMessageBox*>(&dialog);
        QVERIFY(box && box->button(answer));
        m_lastMessage = box->text();
        QTest::mouseClick(box->button(answer), Qt::LeftButton);
    });
}

void Editor::expectAnswer(const char* buttonText)
{
    expectDialog([this, buttonText](QDialog& dialog) {
        if (const auto* box = qobject_cast<QMessageBox*>(&dialog))
            m_lastMessage = box->text();
        const auto buttons = dialog.findChildren<QPushButton*>();
        const auto wanted = std::ranges::find(buttons, QString::fromUtf8(buttonText), &QPushButton::text);
        QVERIFY2(wanted != buttons.end(), buttonText);
        QTest::mouseClick(*wanted, Qt::LeftButton);
    });
}

void Editor::handleDialog()
{
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || qobject_cast<QProgressDialog*>(dialog) || dialog->property("handled").toBool())
        return;
    dialog->setProperty("handled", true);
    const auto handle = m_expected.empty() ? nullptr : std::move(m_expected.front());
    if (handle)
        m_expected.pop_front();
    // Queued, since a timer does not fire again while its own slot waits in a nested dialog.
    QMetaObject::invokeMethod(
        dialog,
        [dialog, handle] {
            if (handle)
                handle(*dialog);
            else
                QTest::qFail(qPrintable(QStringLiteral("Unexpected dialog: ") + dialog->windowTitle()), __FILE__,
                             __LINE__);
            if (QTest::currentTestFailed())
                dialog->reject();
        },
        Qt::QueuedConnection);
}

} // namespace mazewright::testing
