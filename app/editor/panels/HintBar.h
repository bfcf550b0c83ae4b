// The line over the canvas: how to use the current tool or what has just happened, and the tool's options.
#pragma once

#include "editor/support/Fields.h"
#include "editor/tools/Toolbox.h"

class QLabel;

namespace mazewright {

class HintBar : public QWidget
{
    Q_OBJECT

public:
    HintBar(Workspace& workspace, Toolbox& toolbox);

protected:
    void resizeEvent(QResizeEvent*) override { refreshText(); }

private:
    void addOption(ToolInfo::Option option, const Phrase& label, QWidget* field);
    void showMessage(const Phrase& message, Workspace::Tone tone = Workspace::Tone::Plain);
    void refreshOptions();
    void refreshText();

    Toolbox& m_toolbox;
    QLabel* m_label;
    Phrase m_message;
    Fields<ToolOptions> m_fields;
    std::vector<std::pair<ToolInfo::Option, QWidget*>> m_options;
};

} // namespace mazewright
