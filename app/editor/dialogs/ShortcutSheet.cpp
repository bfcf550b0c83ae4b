#include "editor/dialogs/ShortcutSheet.h"

#include "editor/support/Table.h"
#include "language/Language.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenu>
#include <QMenuBar>
#include <QStandardItemModel>
#include <QTableView>

namespace mazewright {

void showShortcutSheet(QWidget* window)
{
    auto* model = new QStandardItemModel(0, 3);
    for (const QAction* menu : window->findChild<QMenuBar*>()->actions()) {
        QString heading = menu->iconText();
        for (const QAction* action : menu->menu()->actions()) {
            if (!action->shortcut().isEmpty())
                model->appendRow({new QStandardItem(std::exchange(heading, {})), new QStandardItem(action->iconText()),
                                  new QStandardItem(action->shortcut().toString(QKeySequence::NativeText))});
        }
    }
    QDialog dialog(window);
    dialog.setWindowTitle(translated(Phrase("Menus", "Keyboard Shortcuts")));
    QTableView* table = createTable(model);
    table->setAccessibleName(dialog.windowTitle());
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->horizontalHeader()->hide();
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(table);
    layout->addWidget(buttons);
    dialog.resize(600, 560);
    dialog.exec();
}

} // namespace mazewright
