#include "support/Sandbox.h"

#include "editor/shell/Preferences.h"
#include "formats/Files.h"

#include <QSettings>

namespace mazewright::testing {

Sandbox::Sandbox(int& argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QTEST_DISABLE_STACK_DUMP", "1"); // The debugger that Qt Test starts on a crash can hang.
    qputenv("XDG_RUNTIME_DIR", m_folder.path().toLocal8Bit());
    qputenv("XDG_DATA_HOME", m_folder.filePath(QStringLiteral("data")).toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", m_folder.filePath(QStringLiteral("settings")).toLocal8Bit());
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    m_application = std::make_unique<QApplication>(argc, argv);
    QCoreApplication::setOrganizationName(QStringLiteral("Mazewright"));
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder.filePath(QStringLiteral("settings")));
    QDir::setCurrent(m_folder.path());
    applyPreferences(QStringLiteral("en"));
}

QString writeText(const QString& path, const QByteArray& content)
{
    if (!writeFile(path, content))
        qFatal("Cannot write %s", qPrintable(path));
    return QFileInfo(path).absoluteFilePath();
}

QByteArray contentOf(const QString& path)
{
    const Result<QByteArray> content = readFile(path);
    return content ? *content : QByteArray();
}

} // namespace mazewright::testing
