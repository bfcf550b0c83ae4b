// An application with no display, whose settings and working folder are temporary.
#pragma once

#include <QApplication>
#include <QTemporaryDir>

namespace mazewright::testing {

class Sandbox
{
public:
    Sandbox(int& argc, char** argv);

private:
    QTemporaryDir m_folder;
    std::unique_ptr<QApplication> m_application;
};

QString writeText(const QString& path, const QByteArray& content);
QByteArray contentOf(const QString& path);

} // namespace mazewright::testing
