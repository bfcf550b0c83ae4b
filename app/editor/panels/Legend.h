// Says what the colours on a canvas mean.
#pragma once

#include "render/Style.h"
#include "search/Solvers.h"

#include <QWidget>

namespace mazewright {

class Legend : public QWidget
{
    Q_OBJECT

public:
    struct Entry
    {
        QRgb colour; ///< 0 stands for a ring.
        Phrase name;
    };

    Legend();

    /// Entries without a name are left out.
    void setEntries(std::vector<Entry> entries);
    void showSolver(const SolverInfo& solver, const Colours& colours);
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {100, heightForWidth(width())}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Where each entry goes, flowing like words.
    std::vector<QRect> arrange(int width) const;

    std::vector<Entry> m_entries;
};

} // namespace mazewright
