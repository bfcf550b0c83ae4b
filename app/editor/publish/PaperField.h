// Chooses one of the usual papers, or a size of its own.
#pragma once

#include <QWidget>

#include <array>
#include <string>

class QComboBox;
class QDoubleSpinBox;

namespace mazewright {

class PaperField : public QWidget
{
    Q_OBJECT

public:
    PaperField();

    /// As paperSizeOf() takes it.
    void setPaper(const std::string& paper);

signals:
    void chosen(const std::string& paper);

private:
    bool isInInches() const;
    void showSize(QSizeF points);
    void announce();

    QComboBox* m_papers;
    std::array<QDoubleSpinBox*, 2> m_sides;
    QComboBox* m_unit;
    QWidget* m_ownSize;
    std::string m_paper;
};

} // namespace mazewright
