#include "editor/play/TransitionEditor.h"

#include "editor/document/FileDialogs.h"
#include "editor/widgets/Form.h"
#include "editor/widgets/ProgressDialog.h"
#include "editor/widgets/Table.h"
#include "editor/widgets/Translation.h"
#include "formats/Files.h"
#include "play/AutomatonText.h"

#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QStandardItemModel>
#include <QStyledItemDelegate>
#include <QTableView>

namespace mazewright {
namespace {

/// Offers the states or the events, and takes any other word too.
class WordDelegate : public QStyledItemDelegate
{
public:
    WordDelegate(const Automaton& automaton, QObject* parent) : QStyledItemDelegate(parent), m_automaton(automaton) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex& index) const override
    {
        auto* box = new QComboBox(parent);
        box->setEditable(true);
        if (index.column() == 1) {
            for (const Choice<Event>& event : choices<Event>())
                box->addItem(toQString(event.id));
        } else {
            for (const Automaton::State& state : m_automaton.states())
                box->addItem(toQString(state.name));
        }
        return box;
    }

private:
    const Automaton& m_automaton;
};

Format automatonFormat()
{
    return {
        .id = "automaton", .name = Phrase("Play", "Automaton"), .kind = Format::Data, .endings = {"automaton", "txt"}};
}

} // namespace

TransitionEditor::TransitionEditor(Document& document)
    : m_document(document), m_model(new QStandardItemModel(0, 3)), m_table(createTable(m_model)), m_message(noteLabel())
{
    m_table->setObjectName(QStringLiteral("transitions"));
    m_table->setItemDelegate(new WordDelegate(m_automaton, m_table));
    m_table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                             QAbstractItemView::AnyKeyPressed);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 11);
    m_message->setObjectName(QStringLiteral("transitionFault"));
    m_message->setContentsMargins(12, 0, 12, 0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_table, 1);
    layout->addWidget(m_message);
    layout->addWidget(createButtons());

    connect(m_model, &QStandardItemModel::itemChanged, this, &TransitionEditor::applyTable);
    connect(&m_document, &Document::changed, this, [this](const Change& change) {
        // Most documents have the same automaton, and filling the table anew would slow their first frame.
        const bool isUpToDate = m_shownText == m_document.settings().game.automaton && !m_fault &&
                                m_model->rowCount() == std::ssize(m_automaton.transitions());
        if (change.game && !m_isStoring && !isUpToDate)
            showAutomaton();
    });
    showAutomaton();
    keepTranslated(this, [this] {
        m_table->setAccessibleName(translated(Phrase("Play", "Transitions")));
        m_model->setHorizontalHeaderLabels({translated(Phrase("Play", "State")), translated(Phrase("Play", "Event")),
                                            translated(Phrase("Play", "Next state"))});
        setFault(m_fault);
    });
}

QWidget* TransitionEditor::createButtons()
{
    auto* buttons = new QWidget;
    auto* grid = new QGridLayout(buttons);
    const auto add = [&](const char* name, const Phrase& text, const std::function<void()>& act) {
        QPushButton* button = withText(new QPushButton, text);
        button->setObjectName(toQString(name));
        connect(button, &QPushButton::clicked, this, act);
        grid->addWidget(button, grid->count() / 2, grid->count() % 2, 1, grid->count() == 4 ? 2 : 1);
    };
    add("addTransition", Phrase("Compare", "Add"), [this] {
        appendRow({}, {}, {});
        m_table->setCurrentIndex(m_model->index(m_model->rowCount() - 1, 0));
        m_table->edit(m_table->currentIndex());
    });
    add("removeTransition", Phrase("Compare", "Remove"), [this] {
        m_model->removeRow(m_table->currentIndex().row());
        applyTable();
    });
    add("loadAutomaton", Phrase("Play", "Load…"), [this] { load(); });
    add("saveAutomaton", Phrase("Play", "Save…"), [this] { save(); });
    add("resetAutomaton", Phrase("Play", "Restore the Usual Runner"), [this] {
        store({});
        showAutomaton();
    });
    return buttons;
}

void TransitionEditor::showAutomaton()
{
    m_shownText = m_document.settings().game.automaton;
    const Result<Automaton> automaton = parseAutomaton(m_document.settings().game.automatonText());
    m_automaton = automaton ? *automaton : Automaton();
    m_model->setRowCount(0);
    for (const auto& [from, event, to] : m_automaton.transitions())
        appendRow(m_automaton.states()[from].name, choiceOf(event).id, m_automaton.states()[to].name);
    setFault(automaton ? std::nullopt : std::optional(automaton.error()));
}

void TransitionEditor::appendRow(std::string_view from, std::string_view event, std::string_view to)
{
    QList<QStandardItem*> row;
    for (const std::string_view word : {from, event, to}) {
        row << new QStandardItem(toQString(word));
        row.back()->setTextAlignment(Qt::AlignCenter);
    }
    m_model->appendRow(row);
}

void TransitionEditor::applyTable()
{
    std::string text = declarationsOf(m_automaton);
    for (int row = 0; row < m_model->rowCount(); ++row) {
        QStringList words;
        for (int column = 0; column < m_model->columnCount(); ++column)
            words << m_model->item(row, column)->text().simplified();
        // A row counts once it is filled in.
        if (!words.contains(QString()))
            text += "on " + words.join(u' ').toStdString() + '\n';
    }
    const Result<Automaton> automaton = parseAutomaton(text);
    setFault(automaton ? std::nullopt : std::optional(Error{automaton.error().cause}));
    if (automaton && *automaton != m_automaton) {
        m_automaton = *automaton;
        store(textOf(m_automaton));
    }
}

void TransitionEditor::store(const std::string& text)
{
    m_shownText = text;
    m_isStoring = true;
    m_document.editSettings([&](Settings& settings) { settings.game.automaton = text; });
    m_isStoring = false;
}

void TransitionEditor::load()
{
    const QString path = QFileDialog::getOpenFileName(this, translated(automatonFormat().name));
    if (path.isEmpty())
        return;
    const Result<QByteArray> bytes = readFile(path);
    const Result<Automaton> automaton =
        bytes ? parseAutomaton(QTextStream(bytes->left(4 * maxAutomatonBytes)).readAll().toStdString()) : bytes.error();
    if (!automaton) {
        showError(this, Phrase("Play", "The automaton could not be loaded."), inFile(automaton.error(), path));
        return;
    }
    store(textOf(*automaton));
    showAutomaton();
}

void TransitionEditor::save()
{
    const QString path =
        askPathToWrite(this, automatonFormat().name, std::array{automatonFormat()}, QStringLiteral("runner.automaton"));
    if (path.isEmpty())
        return;
    if (const Status status = writeFile(path, QByteArray::fromStdString(textOf(m_automaton))); !status)
        showError(this, Phrase("Play", "The automaton could not be saved."), status.error());
}

void TransitionEditor::setFault(std::optional<Error> fault)
{
    m_fault = std::move(fault);
    setRole(m_message, m_fault ? "warning" : "note");
    m_message->setText(m_fault ? translated(*m_fault)
                               : translated(Phrase("Play", "Double-click a word to change it.")));
}

} // namespace mazewright
