// A book's mazes as a list, each with a thumbnail and its grade, which a worker makes when it comes into view.
#pragma once

#include "document/Job.h"
#include "editor/book/BookDocument.h"

#include <QAbstractListModel>
#include <QIcon>
#include <QTimer>

#include <map>
#include <set>

namespace mazewright {

class PuzzleModel : public QAbstractListModel
{
    Q_OBJECT

public:
    static constexpr int thumbnailSide = 52;

    PuzzleModel(BookDocument& document, QObject* parent);

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(m_ids.size()); }
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& name, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    bool moveRows(const QModelIndex&, int first, int count, const QModelIndex&, int before) override;

private:
    struct Card
    {
        QImage thumbnail;
        Phrase grade;
        Solutions solutions;
    };

    /// What would spoil the maze in print, or empty.
    Phrase warningFor(const SharedPuzzle& puzzle) const;
    void follow();
    void makeCards();
    void announceAllRows();

    BookDocument& m_document;
    std::vector<int> m_ids;
    QSizeF m_room; ///< Of a maze on its page.
    std::map<SharedPuzzle, Card> m_cards;
    mutable std::set<SharedPuzzle> m_wanted;
    mutable QTimer m_cardTimer;
    Job m_job;
};

} // namespace mazewright
