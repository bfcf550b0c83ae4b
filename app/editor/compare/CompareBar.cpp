#include "editor/compare/CompareBar.h"

#include "editor/compare/PaneBadge.h"
#include "editor/widgets/Fields.h"
#include "editor/widgets/FormDialog.h"
#include "editor/widgets/HintLine.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace mazewright {

namespace {

class CaptionDialog : public FormDialog
{
public:
    CaptionDialog(const std::string& caption, QWidget* parent)
        : FormDialog(Phrase("Compare", "Caption"), Phrase("Compare", "Use This Caption"), parent),
          m_text(new TextBox(4))
    {
        m_text->setObjectName(QStringLiteral("caption"));
        m_text->setAccessibleName(translated(Phrase("Compare", "Caption")));
        m_text->setMinimumWidth(420);
        m_text->setPlainText(toQString(caption));
        form().add({}, m_text)->setFocus();
        form().add(
            {},
            withText(noteLabel(),
                     Phrase("Compare",
                            "It is saved with the maze, and shown in presentations and pictures of the comparison.")));
        m_text->selectAll();
        connect(m_text, &TextBox::edited, this, [this] {
            setProblem(this->caption().size() > Settings::longestCaption
                           ? Phrase("Cli", "Expected up to %1 characters.").arg(Settings::longestCaption)
                           : Phrase());
        });
    }

    QString caption() const { return m_text->toPlainText().simplified(); }

private:
    TextBox* m_text;
};

void askForCaption(Document& document, QWidget* parent)
{
    if (CaptionDialog dialog(document.settings().caption, parent); dialog.exec() == QDialog::Accepted)
        document.editSettings([&](Settings& settings) { settings.caption = dialog.caption().toStdString(); });
}

} // namespace

CompareBar::CompareBar(Document& document, const CompareController& comparison, const StatusReporter& status,
                       const QList<QAction*>& buttons)
    : m_showsDifference(withText(new QCheckBox, Phrase("Compare", "Difference"))), m_sides{new QComboBox, new QComboBox}
{
    auto* hint = new HintLine(status);
    const auto showCaption = [hint, &document] {
        const std::string& caption = document.settings().caption;
        hint->setHint(caption.empty() ? Phrase("Compare", "Each step examines one cell in every pane. Click a cell to "
                                                          "jump to its step, or drag the start or a goal.")
                                      : Phrase("Book", "%1").arg(caption));
    };
    connect(&document, &Document::changed, hint, [showCaption](const Change& change) {
        if (change.caption)
            showCaption();
    });
    showCaption();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 0, 8, 0);
    layout->addWidget(hint, 1);
    layout->addWidget(m_showsDifference);
    m_showsDifference->setObjectName(QStringLiteral("difference"));
    connect(m_showsDifference, &QCheckBox::toggled, this, &CompareBar::differenceChanged);
    for (QComboBox* side : m_sides) {
        layout->addWidget(side);
        side->hide();
        keepTranslated(side, [side] { side->setAccessibleName(translated(Phrase("Compare", "Pane"))); });
        connect(m_showsDifference, &QCheckBox::toggled, side, &QWidget::setVisible);
        connect(side, &QComboBox::currentIndexChanged, this, &CompareBar::differenceChanged);
    }
    m_caption = createAction(this, {"compare.caption", Phrase("Compare", "Write a Caption…"), "rename"},
                             [this, &document] { askForCaption(document, this); });
    for (QAction* action : QList{m_caption} + buttons)
        layout->addWidget(toolButton(action));

    offerPanes(comparison.paneCount());
    m_sides[1]->setCurrentIndex(1);
    connect(&comparison, &CompareController::entriesChanged, this,
            [this, &comparison] { offerPanes(comparison.paneCount()); });
}

void CompareBar::offerPanes(int count)
{
    for (QComboBox* side : m_sides) {
        while (side->count() > count)
            side->removeItem(side->count() - 1);
        while (side->count() < count)
            side->addItem(paneLetter(side->count()));
    }
}

std::optional<std::pair<int, int>> CompareBar::difference() const
{
    return m_showsDifference->isChecked()
               ? std::optional(std::pair(m_sides[0]->currentIndex(), m_sides[1]->currentIndex()))
               : std::nullopt;
}

} // namespace mazewright
