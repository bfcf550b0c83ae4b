// The table in which users change the runner's transitions. A faulty table is explained, and not taken over.
#pragma once

#include "document/Document.h"
#include "play/Automaton.h"

#include <QWidget>

class QLabel;
class QStandardItemModel;
class QTableView;

namespace mazewright {

class TransitionEditor : public QWidget
{
    Q_OBJECT

public:
    explicit TransitionEditor(Document& document);

private:
    QWidget* createButtons();
    void showAutomaton();
    void appendRow(std::string_view from, std::string_view event, std::string_view to);
    void applyTable();
    void store(const std::string& text);
    void load();
    void save();
    void setFault(std::optional<Error> fault);

    Document& m_document;
    std::string m_shownText;
    Automaton m_automaton;
    QStandardItemModel* m_model;
    QTableView* m_table;
    QLabel* m_message;
    std::optional<Error> m_fault;
    bool m_isStoring = false;
};

} // namespace mazewright
