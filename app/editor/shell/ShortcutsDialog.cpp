#include "editor/shell/ShortcutsDialog.h"

#include "editor/widgets/Table.h"
#include "editor/widgets/Translation.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenu>
#include <QMenuBar>
#include <QStandardItemModel>
#include <QTableView>

namespace mazewright {

namespace {

/// Menu, command and keys.
void listShortcuts(const QMenuBar& bar, QStandardItemModel& model)
{
    model.setRowCount(0);
    for (const QAction* menu : bar.actions()) {
        QString heading = menu->iconText();
        for (const QAction* action : menu->menu()->actions()) {
            if (!action->shortcut().isEmpty())
                model.appendRow({new QStandardItem(std::exchange(heading, {})), new QStandardItem(action->iconText()),
                                 new QStandardItem(isolated(action->shortcut().toString(QKeySequence::NativeText)))});
        }
    }
}

} // namespace

void showShortcuts(QWidget* window)
{
    QDialog dialog(window);
    auto* model = new QStandardItemModel(0, 3);
    QTableView* table = createTable(model);
    keepTranslated(table, [&dialog, window, model, table] {
        dialog.setWindowTitle(translated(Phrase("Menus", "Keyboard Shortcuts")));
        table->setAccessibleName(dialog.windowTitle());
        listShortcuts(*window->findChild<QMenuBar*>(), *model);
    });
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
