// Work that belongs in a file, as saving and recovery see it.
#pragma once

#include "formats/Format.h"

#include <QObject>

#include <functional>

namespace mazewright {

/// Where a document came from. Only a native file is ever saved over.
struct DocumentFile
{
    QString path;
    bool isNative = false;
    Phrase title = {};  ///< For a document that has no file.
    QString stamp = {}; ///< fileStamp() when it was read or saved.
};

class Saveable : public QObject
{
    Q_OBJECT

public:
    /// It owns all that it needs, so a worker can run it.
    using Encoder = std::function<Result<QByteArray>(Progress&)>;

    using QObject::QObject;

    virtual const Format& format() const = 0;
    virtual Encoder encoder() const = 0;
    /// Equal states have equal content. That of a document which was just opened is 0.
    virtual std::uint64_t state() const = 0;

    const DocumentFile& file() const { return m_file; }
    /// For titles and questions.
    QString displayName() const;
    bool isModified() const { return stateWorthSaving() != m_savedState; }

    /// For as long as it has no file.
    void setTitle(const Phrase& title);
    /// `state` is that of what was written.
    void markSaved(const QString& path, std::uint64_t state);
    /// For work that another document has taken over.
    void markKept();
    void markUnsaved();
    /// Stops whatever is editing it over time, because the user is about to act on it as it stands.
    void interrupt() { emit interrupted(); }

signals:
    /// The history, the file or isModified() may be different.
    void statusChanged();
    void interrupted();

protected:
    virtual std::uint64_t stateWorthSaving() const { return state(); }
    void startAfresh(DocumentFile file);

private:
    DocumentFile m_file;
    std::optional<std::uint64_t> m_savedState = 0;
};

} // namespace mazewright
