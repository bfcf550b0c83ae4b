#include "editor/publish/PaperField.h"

#include "editor/widgets/Fields.h"
#include "editor/widgets/Form.h"
#include "render/Paper.h"

#include <QBoxLayout>

namespace mazewright {

namespace {

std::vector<Phrase> paperNames()
{
    std::vector<Phrase> names;
    for (const PaperInfo& paper : papers())
        names.push_back(paper.name);
    names.emplace_back(Phrase("Paper", "Another size"));
    return names;
}

} // namespace

PaperField::PaperField()
    : m_papers(comboOf(paperNames())),
      m_sides{alignedToLanguage(new QDoubleSpinBox), alignedToLanguage(new QDoubleSpinBox)},
      m_unit(comboOf({Phrase("Paper", "mm"), Phrase("Paper", "in")})),
      m_ownSize(sideBySide({m_sides[0], m_sides[1], m_unit}))
{
    m_papers->setObjectName(QStringLiteral("papers"));
    m_sides[0]->setObjectName(QStringLiteral("paperWidth"));
    m_sides[1]->setObjectName(QStringLiteral("paperHeight"));
    m_unit->setCurrentIndex(int(usualPaper() == "letter"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_papers);
    layout->addWidget(m_ownSize);
    m_ownSize->hide();
    setFocusProxy(m_papers);
    keepTranslated(this, [this] {
        for (const auto& [field, name] :
             std::initializer_list<std::pair<QWidget*, Phrase>>{{m_papers, Phrase("Book", "Paper")},
                                                                {m_sides[0], Phrase("Result", "Width")},
                                                                {m_sides[1], Phrase("Result", "Height")},
                                                                {m_unit, Phrase("Paper", "Unit")}}) {
            field->setAccessibleName(translated(name));
            field->setToolTip(translated(name));
        }
    });

    const auto carryOver = [this] {
        const Result<QSizeF> size = paperSizeOf(m_paper);
        showSize(size ? *size : papers().front().size);
        announce();
    };
    connect(m_papers, &QComboBox::currentIndexChanged, this, carryOver);
    connect(m_unit, &QComboBox::currentIndexChanged, this, carryOver);
    for (QDoubleSpinBox* side : m_sides) {
        side->setButtonSymbols(QAbstractSpinBox::NoButtons);
        side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        side->setMinimumWidth(50);
        ignoreWheelUnlessFocused(side);
        connect(side, &QDoubleSpinBox::valueChanged, this, &PaperField::announce);
    }
}

bool PaperField::isInInches() const
{
    return m_unit->currentIndex() == 1;
}

void PaperField::showSize(QSizeF points)
{
    const double perInch = isInInches() ? 1 : mmPerInch;
    for (QDoubleSpinBox* side : m_sides) {
        const QSignalBlocker blocker(side);
        side->setDecimals(isInInches() ? 2 : 0);
        side->setRange(std::ceil(shortestPaperInches * perInch), std::floor(longestPaperInches * perInch));
        side->setValue((side == m_sides[0] ? points.width() : points.height()) / pointsPerInch * perInch);
    }
    m_ownSize->setVisible(m_papers->currentIndex() == std::ssize(papers()));
}

void PaperField::announce()
{
    const int index = m_papers->currentIndex();
    m_paper = index < std::ssize(papers())
                  ? std::string(papers()[index].id)
                  : QStringLiteral("%1x%2").arg(m_sides[0]->value()).arg(m_sides[1]->value()).toStdString() +
                        (isInInches() ? "in" : "mm");
    emit chosen(m_paper);
}

void PaperField::setPaper(const std::string& paper)
{
    const Result<QSizeF> size = paperSizeOf(paper);
    if (!size || std::exchange(m_paper, paper) == paper)
        return;
    const std::array blockers{QSignalBlocker(m_papers), QSignalBlocker(m_unit)};
    const PaperInfo* known = findById(papers(), paper);
    m_papers->setCurrentIndex(int(known ? known - papers().data() : std::ssize(papers())));
    if (!known)
        m_unit->setCurrentIndex(int(paper.ends_with("in")));
    showSize(*size);
}

} // namespace mazewright
