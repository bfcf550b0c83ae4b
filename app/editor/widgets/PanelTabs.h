// The side panel of a page.
#pragma once

#include "editor/widgets/Translation.h"

#include <QTabWidget>

namespace mazewright {

class PanelTabs : public QTabWidget
{
public:
    PanelTabs()
    {
        setObjectName(QStringLiteral("panels"));
        setFixedWidth(std::max(330, fontMetrics().horizontalAdvance(QStringLiteral("0")) * 44));
    }

    void add(const Phrase& title, QWidget* panel)
    {
        const int index = addTab(panel, {});
        keepTranslated(panel, [this, index, title] { setTabText(index, translated(title)); });
    }
};

} // namespace mazewright
