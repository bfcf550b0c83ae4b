// A plain, read-only table in the application's look.
#pragma once

class QAbstractItemModel;
class QTableView;

namespace mazewright {

/// The view takes the model.
QTableView* createTable(QAbstractItemModel* model);

} // namespace mazewright
