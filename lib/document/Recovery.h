// Keeps a copy of a document's unsaved work, and finds the copies of editors that did not close properly. Each copy
// has a lock file, which tells a running editor's copy from an abandoned one.
#pragma once

#include "document/Job.h"
#include "document/Saveable.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

#include <mutex>

namespace mazewright {

class Recovery : public QObject
{
    Q_OBJECT

public:
    /// No other editor is offered it while this is held.
    struct Copy
    {
        QString path;
        std::shared_ptr<QLockFile> lock;

        DocumentFile file() const;
        QDateTime time() const;
        void remove() const;
    };

    static constexpr std::chrono::seconds delay{3};

    /// The folder in which the user's copies are kept.
    static QString usualFolder();
    /// Those of one format, the newest first.
    static std::vector<Copy> abandonedCopies(const Format& format, const QString& folder = usualFolder());

    explicit Recovery(Saveable& document, const QString& folder = usualFolder());

    /// For a document that has been given what was read from the copy. It counts as unsaved.
    void takeOver(Copy copy);

    /// Without waiting for the delay.
    void writeNow();
    /// On this thread, for a program that is about to be ended.
    void writeBeforeExit();
    /// For work that is saved, or that the user has given up.
    void discard();

signals:
    /// It then tries again, and says so again, since the next edit wipes a message away.
    void failed(const mazewright::Error& error);

private:
    /// Gives the work of writing, which owns all that it needs.
    std::function<Status(Progress&)> prepareWrite();

    Saveable& m_document;
    QString m_folder;
    Copy m_own;
    QTimer m_timer;
    Job m_job;
    std::shared_ptr<std::mutex> m_disk = std::make_shared<std::mutex>(); ///< Keeps a write from outliving discard().
};

} // namespace mazewright
