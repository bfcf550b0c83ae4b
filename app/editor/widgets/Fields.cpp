#include "editor/widgets/Fields.h"

#include <QAbstractItemView>
#include <QEvent>
#include <QFontDatabase>
#include <QStandardItemModel>
#include <QStyledItemDelegate>

namespace mazewright {
namespace {

class WheelGuard : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus())
            return false;
        event->ignore();
        return true;
    }
};

} // namespace

void ignoreWheelUnlessFocused(QWidget* field)
{
    field->setFocusPolicy(Qt::StrongFocus);
    field->installEventFilter(new WheelGuard(field));
}

QComboBox* comboOf(const std::vector<Phrase>& names)
{
    auto* box = new QComboBox;
    box->addItems(QStringList(qsizetype(names.size())));
    box->setMaxVisibleItems(20);
    box->setItemDelegate(new QStyledItemDelegate(box));
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    ignoreWheelUnlessFocused(box);
    keepTranslated(box, [box, names] {
        for (int index = 0; index < std::ssize(names); ++index)
            box->setItemText(index, translated(names[index]));
    });
    return box;
}

void setHeading(QComboBox& box, int index)
{
    QStandardItem* item = static_cast<QStandardItemModel*>(box.model())->item(index);
    QFont bold = box.font();
    bold.setBold(true);
    item->setFont(bold);
    item->setForeground(box.palette().placeholderText());
    item->setFlags(Qt::NoItemFlags);
}

void setObjection(QComboBox& box, int index, const Phrase& objection)
{
    QStandardItem* item = static_cast<QStandardItemModel*>(box.model())->item(index);
    item->setEnabled(objection.isEmpty());
    item->setToolTip(translated(objection));
}

QComboBox* comboOfFonts()
{
    QComboBox* box = comboOf({Phrase("Common", "Standard font")});
    box->addItems(QFontDatabase::families());
    return box;
}

} // namespace mazewright
