#include "editor/panels/HintBar.h"

#include "editor/support/Form.h"

#include <QHBoxLayout>

namespace mazewright {

HintBar::HintBar(Workspace& workspace, Toolbox& toolbox) : m_toolbox(toolbox), m_label(plainLabel("note"))
{
    setFixedHeight(std::max(36, fontMetrics().height() + 18));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 0, 8, 0);
    layout->setSpacing(12);
    layout->addWidget(m_label, 1);
    m_label->setObjectName(QStringLiteral("hint"));
    m_label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    addOption(ToolInfo::UsesWeight, Phrase("Tools", "Weight"),
              m_fields.number("weight", &ToolOptions::weight, 2, Maze::maxWeight));
    m_fields.show(toolbox.options());
    m_fields.edited = [&toolbox](const ToolOptions& options, Gesture) { toolbox.setOptions(options); };

    connect(&toolbox, &Toolbox::currentChanged, this, [this] {
        refreshOptions();
        showMessage({});
    });
    connect(&workspace, &Workspace::told, this, &HintBar::showMessage);
    refreshOptions();
    m_message = Phrase("Tools", "Draw some walls if you like, then press Grow to finish the maze, and Solve.");
    keepTranslated(this, [this] { refreshText(); });
}

void HintBar::addOption(ToolInfo::Option option, const Phrase& label, QWidget* field)
{
    QLabel* caption = withText(plainLabel(), label);
    caption->setBuddy(field);
    m_options.emplace_back(option, sideBySide({caption, field}));
    layout()->addWidget(m_options.back().second);
}

void HintBar::showMessage(const Phrase& message, Workspace::Tone tone)
{
    m_message = message;
    setRole(m_label, tone == Workspace::Tone::Warning ? "warning" : message.isEmpty() ? "note" : "");
    refreshText();
}

void HintBar::refreshOptions()
{
    for (const auto& [option, widget] : m_options)
        widget->setVisible(m_toolbox.current().options & option);
    layout()->activate();
}

void HintBar::refreshText()
{
    const QString text = translated(m_message.isEmpty() ? m_toolbox.current().hint : m_message);
    const QString shown = m_label->fontMetrics().elidedText(text, Qt::ElideRight, m_label->width());
    m_label->setText(shown);
    m_label->setToolTip(shown == text ? QString() : QStringLiteral("<p>%1</p>").arg(text.toHtmlEscaped()));
}

} // namespace mazewright
