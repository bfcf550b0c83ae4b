#include "editor/widgets/Form.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/Icons.h"
#include "editor/widgets/Translation.h"

#include <QFormLayout>
#include <QScrollArea>
#include <QStyle>
#include <QToolButton>

namespace mazewright {

QLabel* plainLabel(const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", toQString(role));
    return alignedToLanguage(label);
}

QLabel* noteLabel()
{
    QLabel* label = plainLabel("note");
    label->setWordWrap(true);
    // Qt lets a right-to-left line that ends in a space stand out a little at its left end.
    keepTranslated(label, [label] {
        QMargins margins = label->contentsMargins();
        margins.setLeft(std::max(margins.right(), isRightToLeft() ? 5 : 0));
        label->setContentsMargins(margins);
    });
    return label;
}

void setRole(QWidget* widget, const char* role)
{
    if (widget->property("role").toString() == toQString(role))
        return;
    widget->setProperty("role", toQString(role));
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
}

QWidget* rule(Qt::Orientation orientation)
{
    auto* line = new QFrame;
    line->setProperty("role", QStringLiteral("rule"));
    if (orientation == Qt::Horizontal)
        line->setFixedHeight(1);
    else
        line->setFixedWidth(1);
    return line;
}

QWidget* sideBySide(std::initializer_list<QWidget*> widgets)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (QWidget* widget : widgets) {
        if (widget)
            layout->addWidget(widget);
        else
            layout->addStretch();
    }
    return row;
}

void layOutPage(QWidget& page, QLayout* main, QWidget* panel, QAction* panelShown)
{
    auto* layout = new QHBoxLayout(&page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(main, 1);
    for (QWidget* part : {rule(Qt::Vertical), panel}) {
        layout->addWidget(part);
        followToggle(panelShown, part, [part](bool isShown) { part->setVisible(isShown); });
    }
}

QWidget* scrolling(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return area;
}

Form::Form(QWidget* parent) : QWidget(parent), m_layout(new QFormLayout(this))
{
    m_layout->setContentsMargins(12, 8, 12, 8);
    m_layout->setHorizontalSpacing(10);
    m_layout->setVerticalSpacing(6);
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_layout->setLabelAlignment(Qt::AlignLeading | Qt::AlignVCenter);
}

QLabel* Form::addHeading(const Phrase& text)
{
    QLabel* heading = withText(plainLabel("heading"), text);
    heading->setIndent(0);
    insert(m_layout->rowCount(), m_rows.emplace_back(Row{heading}));
    return heading;
}

Form::Row& Form::rowOf(QWidget* field)
{
    return *std::ranges::find(m_rows, field, &Row::field);
}

void Form::insert(int index, const Row& row)
{
    if (row.label)
        m_layout->insertRow(index, row.label, row.field);
    else
        m_layout->insertRow(index, row.field);
}

void Form::addField(const Phrase& label, QWidget* field, const Phrase& tip)
{
    QLabel* caption = label.isEmpty() ? nullptr : withText(plainLabel(), label);
    if (caption) {
        caption->setBuddy(field);
        keepTranslated(field, [field, label] { field->setAccessibleName(translated(label)); });
    }
    insert(m_layout->rowCount(), m_rows.emplace_back(Row{field, caption, tip}));
    keepTranslated(field, [this, field] { updateTip(field); });
}

QAbstractButton* Form::addDisclosure(const Phrase& text)
{
    QToolButton* button = withText(new QToolButton, text);
    button->setObjectName(QStringLiteral("more"));
    button->setProperty("role", QStringLiteral("disclosure"));
    button->setCheckable(true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({14, 14});
    const auto follow = [button] { button->setIcon(icon(button->isChecked() ? "up" : "down")); };
    connect(button, &QToolButton::toggled, button, follow);
    follow();
    return add({}, button);
}

void Form::prepend(QWidget* widget)
{
    insert(0, *m_rows.insert(m_rows.begin(), Row{widget}));
}

void Form::updateTip(QWidget* field)
{
    const Row& row = rowOf(field);
    const Phrase& tip = row.reason.isEmpty() ? row.tip : row.reason;
    // As rich text, which is what makes a tooltip wrap.
    field->setToolTip(tip.isEmpty() ? QString() : QStringLiteral("<p>%1</p>").arg(translated(tip).toHtmlEscaped()));
    if (row.label)
        row.label->setToolTip(field->toolTip());
}

void Form::setApplies(QWidget* field, bool applies, const Phrase& reason)
{
    Row& row = rowOf(field);
    field->setEnabled(applies);
    if (row.label)
        row.label->setEnabled(applies);
    row.reason = applies ? Phrase() : reason;
    updateTip(field);
}

void Form::setShown(QWidget* field, bool shown)
{
    Row& row = rowOf(field);
    if (std::exchange(row.isShown, shown) == shown)
        return;
    // The row leaves the layout, since after QFormLayout::setRowVisible() Qt 6.4 can lay rows over one another.
    if (shown) {
        insert(int(std::count_if(m_rows.data(), &row, [](const Row& above) { return above.isShown; })), row);
    } else {
        const QFormLayout::TakeRowResult taken = m_layout->takeRow(field);
        delete taken.labelItem;
        delete taken.fieldItem;
    }
    field->setVisible(shown);
    if (row.label)
        row.label->setVisible(shown);
}

} // namespace mazewright
