#include "editor/widgets/Form.h"

#include "editor/widgets/Actions.h"
#include "editor/widgets/Translation.h"

#include <QFormLayout>
#include <QScrollArea>
#include <QStyle>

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
    m_layout->addRow(heading);
    return heading;
}

void Form::addField(const Phrase& label, QWidget* field, const Phrase& tip)
{
    if (label.isEmpty()) {
        m_layout->addRow(field);
    } else {
        QLabel* caption = withText(plainLabel(), label);
        caption->setBuddy(field);
        keepTranslated(field, [field, label] { field->setAccessibleName(translated(label)); });
        m_layout->addRow(caption, field);
    }
    m_tips[field] = {tip, {}};
    keepTranslated(field, [this, field] { updateTip(field); });
}

void Form::prepend(QWidget* widget)
{
    m_layout->insertRow(0, widget);
}

void Form::updateTip(QWidget* field)
{
    const Tips& tips = m_tips[field];
    const Phrase& tip = tips.reason.isEmpty() ? tips.usual : tips.reason;
    // As rich text, which is what makes a tooltip wrap.
    field->setToolTip(tip.isEmpty() ? QString() : QStringLiteral("<p>%1</p>").arg(translated(tip).toHtmlEscaped()));
    if (QWidget* label = m_layout->labelForField(field))
        label->setToolTip(field->toolTip());
}

void Form::setApplies(QWidget* field, bool applies, const Phrase& reason)
{
    field->setEnabled(applies);
    if (QWidget* label = m_layout->labelForField(field))
        label->setEnabled(applies);
    m_tips[field].reason = applies ? Phrase() : reason;
    updateTip(field);
}

void Form::setShown(QWidget* field, bool shown)
{
    m_layout->setRowVisible(field, shown);
}

} // namespace mazewright
