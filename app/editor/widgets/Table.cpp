#include "editor/widgets/Table.h"

#include <QHeaderView>
#include <QTableView>

namespace mazewright {

QTableView* createTable(QAbstractItemModel* model)
{
    auto* view = new QTableView;
    model->setParent(view);
    view->setModel(model);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setTabKeyNavigation(false);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->horizontalHeader()->setHighlightSections(false);
    view->verticalHeader()->hide();
    view->verticalHeader()->setMinimumSectionSize(1);
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + 5);
    return view;
}

} // namespace mazewright
