#include "editor/draw/ResizeDialog.h"

namespace mazewright {
namespace {

/// The part of the maze that stays where it is, in halves of its width and height.
struct Anchor
{
    Phrase name;
    int across;
    int down;
};

const std::vector<Anchor>& anchors()
{
    static const std::vector<Anchor> table{{Phrase("Size", "Top left"), 0, 0},
                                           {Phrase("Size", "Top right"), 2, 0},
                                           {Phrase("Size", "Centre"), 1, 1},
                                           {Phrase("Size", "Bottom left"), 0, 2},
                                           {Phrase("Size", "Bottom right"), 2, 2}};
    return table;
}

} // namespace

ResizeDialog::ResizeDialog(Size current, QWidget* parent)
    : FormDialog(Phrase("Size", "Resize"), Phrase("Size", "Resize"), parent), m_current(current)
{
    QSpinBox* first = nullptr;
    if (current.isRound()) {
        first = form().add(Phrase("Tilings", "Rings"), m_fields.number("rings", &Size::height, 1, Size::maxRings));
        current.height = current.rings();
    } else {
        first = form().add(Phrase("Result", "Width"), m_fields.number("width", &Size::width, 1, Size::maxSide));
        form().add(Phrase("Result", "Height"), m_fields.number("height", &Size::height, 1, Size::maxSide));
    }
    form().add(Phrase("Result", "Levels"), m_fields.number("levels", &Size::levels, 1, Size::maxLevels));
    if (!current.isRound()) {
        std::vector<Phrase> names;
        for (const Anchor& anchor : anchors())
            names.push_back(anchor.name);
        m_anchor = form().add(Phrase("Size", "Anchor"), comboOf(names));
    }

    m_fields.show(current);
    m_fields.edited = [this](Size, Gesture) { setProblem(checkedSize() ? Phrase() : checkedSize().error().cause); };
    first->setFocus();
    first->selectAll();
}

Result<Size> ResizeDialog::checkedSize() const
{
    const auto [width, height, levels, tiling] = m_fields.value();
    return m_current.isRound() ? Size::ofRings(height, levels) : Size::checked(width, height, levels, tiling);
}

Cell ResizeDialog::origin() const
{
    const Anchor& anchor = anchors()[m_anchor ? m_anchor->currentIndex() : 0];
    return {(m_current.width - chosenSize().width) * anchor.across / 2,
            (m_current.height - chosenSize().height) * anchor.down / 2, 0};
}

} // namespace mazewright
