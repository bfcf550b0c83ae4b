// Widgets that edit the members of one value. `member` is a pointer to one, or a function that returns it by reference.
#pragma once

#include "base/Table.h"
#include "document/History.h"
#include "editor/widgets/ColourButton.h"
#include "editor/widgets/TextBox.h"
#include "editor/widgets/Translation.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

namespace mazewright {

/// Keeps a field from catching the wheel while its panel is being scrolled.
void ignoreWheelUnlessFocused(QWidget* field);
QComboBox* comboOf(const std::vector<Phrase>& names);
QComboBox* comboOfFonts();
/// Disables the item with the objection as its tooltip, unless that is empty.
void setObjection(QComboBox& box, int index, const Phrase& objection);
/// Makes the item a heading over those that follow, which cannot be chosen.
void setHeading(QComboBox& box, int index);

template <class Value>
class Fields
{
public:
    /// Typing or spinning in one field is one gesture.
    std::function<void(const Value&, Gesture)> edited = [](const Value&, Gesture) {};

    const Value& value() const { return m_value; }

    void show(const Value& value)
    {
        m_value = value;
        m_isShowing = true;
        for (const auto& refresh : m_refreshers)
            refresh();
        m_isShowing = false;
    }

    template <class Member, class Number>
    auto* number(const char* name, Member member, Number least, Number most)
    {
        using SpinBox = std::conditional_t<std::is_integral_v<Number>, QSpinBox, QDoubleSpinBox>;
        auto* box = alignedToLanguage(new SpinBox);
        box->setRange(least, most);
        box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        ignoreWheelUnlessFocused(box);
        QObject::connect(box, &SpinBox::editingFinished, box, [this] { m_lastEdited = nullptr; });
        return bind(
            name, box, &SpinBox::valueChanged,
            [member](Value& value, Number number) { std::invoke(member, value) = number; },
            [box, member](Value& value) {
                if (const auto number = Number(std::invoke(member, value)); box->value() != number)
                    box->setValue(number);
            });
    }

    template <class Member>
    QCheckBox* flag(const char* name, Member member, const Phrase& text)
    {
        QCheckBox* box = withText(new QCheckBox, text);
        return bind(
            name, box, &QCheckBox::toggled, [member](Value& value, bool on) { std::invoke(member, value) = on; },
            [box, member](Value& value) { box->setChecked(std::invoke(member, value)); });
    }

    template <class Member>
    QLineEdit* text(const char* name, Member member)
    {
        QLineEdit* edit = alignedToLanguage(new QLineEdit);
        edit->setMaxLength(200);
        return bind(
            name, edit, &QLineEdit::textEdited,
            [member](Value& value, const QString& typed) { std::invoke(member, value) = typed; },
            [edit, member](Value& value) {
                if (edit->text() != std::invoke(member, value))
                    edit->setText(std::invoke(member, value));
            });
    }

    template <class Member>
    TextBox* lines(const char* name, Member member, int shown)
    {
        auto* box = new TextBox(shown);
        return bind(
            name, box, &TextBox::edited,
            [member](Value& value, const QString& typed) { std::invoke(member, value) = typed; },
            [box, member](Value& value) {
                if (box->toPlainText() != std::invoke(member, value))
                    box->setPlainText(std::invoke(member, value));
            });
    }

    /// For the name of a family, which is empty for the usual font.
    template <class Member>
    QComboBox* font(const char* name, Member member)
    {
        QComboBox* box = comboOfFonts();
        return bind(
            name, box, &QComboBox::currentIndexChanged,
            [box, member](Value& value, int index) {
                std::invoke(member, value) = index > 0 ? box->itemText(index) : QString();
            },
            [box, member](Value& value) {
                // A font that is not installed here stays the choice.
                const QString family = std::invoke(member, value);
                if (!family.isEmpty() && box->findText(family) < 0)
                    box->addItem(family);
                box->setCurrentIndex(std::max(0, box->findText(family)));
            });
    }

    template <class Member>
    ColourButton* colour(const char* name, Member member)
    {
        auto* button = new ColourButton;
        return bind(
            name, button, &ColourButton::chosen,
            [member](Value& value, QRgb chosen) { std::invoke(member, value) = chosen; },
            [button, member](Value& value) { button->setColour(std::invoke(member, value)); });
    }

    /// For an enumeration that has choices().
    template <class Member>
    QComboBox* choice(const char* name, Member member)
    {
        using Enum = std::remove_cvref_t<std::invoke_result_t<Member, Value&>>;
        return pick(name, member, choices<Enum>(), &Choice<Enum>::value);
    }

    /// For a member that holds the `key` of one of a table's rows.
    template <class Member, class Row, class Key>
    QComboBox* pick(const char* name, Member member, std::span<const Row> table, Key key)
    {
        std::vector<Phrase> names;
        for (const Row& row : table)
            names.push_back(row.name);
        QComboBox* box = comboOf(names);
        return bind(
            name, box, &QComboBox::currentIndexChanged,
            [=](Value& value, int index) { std::invoke(member, value) = std::invoke(key, table[index]); },
            [=](Value& value) {
                const auto isChosen = [&](const Row& row) {
                    return std::invoke(key, row) == std::invoke(member, value);
                };
                box->setCurrentIndex(int(std::ranges::find_if(table, isChosen) - table.begin()));
            });
    }

    /// For any widget: `write(value, news)` follows its signal, and `read(value)` updates it.
    template <class Widget, class Sender, class News, class Write, class Read>
    Widget* bind(const char* name, Widget* widget, void (Sender::*signal)(News), const Write& write, const Read& read)
    {
        widget->setObjectName(toQString(name));
        QObject::connect(widget, signal, widget, [this, widget, write](News news) {
            if (m_isShowing)
                return;
            write(m_value, news);
            const bool isContinuous = !std::is_same_v<Widget, QCheckBox> && !std::is_same_v<Widget, QComboBox>;
            if (std::exchange(m_lastEdited, widget) != widget || !isContinuous)
                m_gesture = newGesture();
            edited(Value(m_value), m_gesture);
        });
        m_refreshers.push_back([this, read] { read(m_value); });
        return widget;
    }

private:
    Value m_value{};
    std::vector<std::function<void()>> m_refreshers;
    bool m_isShowing = false;
    QWidget* m_lastEdited = nullptr;
    Gesture m_gesture = Gesture::None;
};

} // namespace mazewright
