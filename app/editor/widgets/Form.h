// A column of labelled fields under headings, and the small widgets that go into one.
#pragma once

#include "base/Phrase.h"

#include <QLabel>

class QAbstractButton;
class QFormLayout;

namespace mazewright {

/// A label that never reads its text as HTML. `role` picks a look from the style sheet.
QLabel* plainLabel(const char* role = "");
/// A wrapping paragraph in a quieter colour.
QLabel* noteLabel();
void setRole(QWidget* widget, const char* role);
/// A hairline between two parts of a window.
QWidget* rule(Qt::Orientation orientation);
/// Widgets side by side with no margin; a null stands for stretch.
QWidget* sideBySide(std::initializer_list<QWidget*> widgets);
/// A page: its main part, and beside it a panel that is there while the toggle is checked.
void layOutPage(QWidget& page, QLayout* main, QWidget* panel, QAction* panelShown);
/// Scrolls up and down when the window is too low.
QWidget* scrolling(QWidget* content);

class Form : public QWidget
{
    Q_OBJECT

public:
    explicit Form(QWidget* parent = nullptr);

    QLabel* addHeading(const Phrase& text);
    /// Without a label, the field takes the whole width.
    template <class Field>
    Field* add(const Phrase& label, Field* field, const Phrase& tip = {})
    {
        addField(label, field, tip);
        return field;
    }

    /// A line that unfolds further fields. They are for its user to show and hide.
    QAbstractButton* addDisclosure(const Phrase& text);
    void prepend(QWidget* widget);

    /// Disables the field with `reason` as its tooltip, unless it applies.
    void setApplies(QWidget* field, bool applies, const Phrase& reason);
    void setShown(QWidget* field, bool shown);

private:
    struct Row
    {
        QWidget* field;
        QLabel* label = nullptr;
        Phrase tip = {};
        Phrase reason = {}; ///< Why it does not apply.
        bool isShown = true;
    };

    Row& rowOf(QWidget* field);
    void insert(int index, const Row& row);
    void addField(const Phrase& label, QWidget* field, const Phrase& tip);
    void updateTip(QWidget* field);

    QFormLayout* m_layout;
    std::vector<Row> m_rows;
};

} // namespace mazewright
