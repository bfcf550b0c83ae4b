// Says what the colours on a canvas mean.
#pragma once

#include "render/Legends.h"

#include <QWidget>

namespace mazewright {

class Legend : public QWidget
{
    Q_OBJECT

public:
    Legend();

    /// Entries without a name are left out.
    void setEntries(std::vector<LegendEntry> entries);
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {100, heightForWidth(width())}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<LegendEntry> m_entries;
};

} // namespace mazewright
