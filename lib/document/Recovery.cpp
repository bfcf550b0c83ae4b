#include "document/Recovery.h"

#include "formats/Files.h"
#include "language/Language.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace mazewright {
namespace {

using namespace Qt::StringLiterals;

Recovery::Copy copyAt(const QString& path)
{
    auto lock = std::make_shared<QLockFile>(path + u".lock"_s);
    lock->setStaleLockTime(0); // It is stale once its process is gone, and never by age.
    return {path, std::move(lock)};
}

QString originPathOf(const QString& copy)
{
    return copy + u".origin"_s;
}

} // namespace

DocumentFile Recovery::Copy::file() const
{
    const Result<QByteArray> bytes = readFile(originPathOf(path));
    const QJsonDocument json = bytes ? QJsonDocument::fromJson(*bytes) : QJsonDocument();
    return {.path = json[u"path"].toString(), .isNative = json[u"native"].toBool(), .stamp = json[u"stamp"].toString()};
}

QDateTime Recovery::Copy::time() const
{
    return QFileInfo(path).lastModified();
}

void Recovery::Copy::remove() const
{
    QFile::remove(path);
    QFile::remove(originPathOf(path));
}

QString Recovery::usualFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + u"/recovery"_s;
}

Recovery::Recovery(Saveable& document, const QString& folder)
    : m_document(document),
      m_folder(folder),
      m_own(copyAt(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + u'.' +
                                         toQString(document.format().endings.front()))))
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(delay);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::writeNow);
    connect(&document, &Saveable::statusChanged, this, [this] {
        if (!m_document.isModified())
            discard();
        else if (!m_timer.isActive())
            m_timer.start();
    });
}

std::vector<Recovery::Copy> Recovery::abandonedCopies(const Format& format, const QString& folder)
{
    std::vector<Copy> copies;
    for (const QFileInfo& file :
         QDir(folder).entryInfoList({u"*."_s + toQString(format.endings.front())}, QDir::Files, QDir::Time)) {
        if (Copy copy = copyAt(file.filePath()); copy.lock->tryLock())
            copies.push_back(std::move(copy));
    }
    return copies;
}

void Recovery::takeOver(Copy copy)
{
    m_document.markUnsaved();
    m_own = std::move(copy);
}

std::function<Status(Progress&)> Recovery::prepareWrite()
{
    m_timer.stop();
    QDir().mkpath(m_folder);
    if (!m_own.lock->isLocked())
        m_own.lock->tryLock();
    const DocumentFile& file = m_document.file();
    const QJsonObject note{{u"path"_s, file.path}, {u"native"_s, file.isNative}, {u"stamp"_s, file.stamp}};
    return [path = m_own.path, note, encode = m_document.encoder(), disk = m_disk](Progress& progress) -> Status {
        const Result<QByteArray> bytes = encode(progress);
        const std::scoped_lock lock(*disk);
        progress.report(1, 1);
        const Status noted = bytes ? writeFile(originPathOf(path), QJsonDocument(note).toJson()) : bytes.error();
        return noted ? writeFile(path, *bytes) : noted;
    };
}

void Recovery::writeNow()
{
    // Starting over would never finish a large maze that is being edited all the time.
    if (m_job.isRunning()) {
        m_timer.start();
        return;
    }
    m_job.start(prepareWrite(), [this](const Status& written) {
        if (written)
            return;
        m_timer.start();
        emit failed(written.error());
    });
}

void Recovery::writeBeforeExit()
{
    if (!m_document.isModified())
        return;
    m_job.cancel();
    Progress unwatched;
    if (const Status written = guarded([&] { return prepareWrite()(unwatched); }); !written)
        emit failed(written.error());
}

void Recovery::discard()
{
    m_timer.stop();
    m_job.cancel();
    const std::scoped_lock lock(*m_disk);
    m_own.remove();
}

} // namespace mazewright
