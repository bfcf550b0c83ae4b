// Changes to the maze that may take long. Each runs on a worker while the window stays alive, and is one undo step.
#pragma once

#include "document/Document.h"
#include "editor/widgets/StatusReporter.h"

class QWidget;

namespace mazewright {

class MazeEditor
{
public:
    MazeEditor(Document& document, StatusReporter& status, QWidget* dialogParent)
        : m_document(document), m_status(status), m_dialogParent(dialogParent)
    {}

    /// `change` must own all that it uses. Returns false if the user cancelled.
    bool transform(const Phrase& text, const std::function<void(Maze&, Progress&)>& change,
                   Gesture gesture = Gesture::None);
    /// The same for a change that can be refused.
    bool replace(const Phrase& text, const std::function<Result<Maze>(const Maze&, Progress&)>& make,
                 Gesture gesture = Gesture::None);

    /// For what missingFrom() has found, so that nothing goes in silence.
    void reportMissing(const std::vector<Phrase>& missing);

private:
    Document& m_document;
    StatusReporter& m_status;
    QWidget* m_dialogParent;
};

} // namespace mazewright
