#include "editor/book/PuzzleModel.h"

#include "editor/widgets/Theme.h"
#include "editor/widgets/Translation.h"
#include "publish/book/BookPlan.h"
#include "render/Paper.h"
#include "render/Picture.h"

#include <QGuiApplication>
#include <QPainter>

namespace mazewright {

namespace {

Phrase sizeOf(Size size)
{
    return size.isRound() ? Plural("Book", "%1 ring(s)").of(size.rings())
                          : Phrase("Book", "%1 cells").arg(textOf(size));
}

QImage thumbnailOf(const Maze& maze, int side, Progress& progress)
{
    const QImage picture =
        renderThumbnail(maze, {.style = {.wallWidth = 0.16, .markers = false}}, QSize(side, side) * 6, progress)
            .scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QImage square(side, side, QImage::Format_RGB32);
    square.fill(Qt::white);
    QPainter(&square).drawImage((side - picture.width()) / 2, (side - picture.height()) / 2, picture);
    return square;
}

} // namespace

PuzzleModel::PuzzleModel(BookDocument& document, QObject* parent) : QAbstractListModel(parent), m_document(document)
{
    m_cardTimer.setSingleShot(true);
    connect(&m_cardTimer, &QTimer::timeout, this, &PuzzleModel::makeCards);
    connect(&document, &BookDocument::changed, this, &PuzzleModel::follow);
    keepTranslated(this, [this] { follow(); });
}

void PuzzleModel::follow()
{
    std::vector<int> ids;
    std::set<SharedPuzzle> present;
    for (const BookEntry& entry : m_document.book().entries) {
        ids.push_back(entry.id);
        present.insert(entry.puzzle);
    }
    if (const Result<BookPlan> plan = BookPlan::of(m_document.book().setup, m_document.book().count()))
        m_room = plan->roomOfMaze();
    std::erase_if(m_cards, [&](const auto& card) { return !present.contains(card.first); });

    if (!std::is_permutation(ids.begin(), ids.end(), m_ids.begin(), m_ids.end())) {
        beginResetModel();
        m_ids = ids;
        endResetModel();
    } else if (ids != m_ids) {
        emit layoutAboutToBeChanged();
        const QModelIndexList before = persistentIndexList();
        QModelIndexList after;
        for (const QModelIndex& old : before)
            after << index(m_document.indexOf(m_ids[old.row()]));
        changePersistentIndexList(before, after);
        m_ids = ids;
        emit layoutChanged();
    }
    announceAllRows();
}

void PuzzleModel::announceAllRows()
{
    if (!m_ids.empty())
        emit dataChanged(index(0), index(rowCount({}) - 1));
}

void PuzzleModel::makeCards()
{
    if (m_job.isRunning() || m_wanted.empty())
        return;
    const double ratio = qGuiApp->devicePixelRatio();
    m_job.start(
        [wanted = std::exchange(m_wanted, {}), ratio](Progress& progress) -> Result<std::map<SharedPuzzle, Card>> {
            std::map<SharedPuzzle, Card> cards;
            for (const SharedPuzzle& puzzle : wanted) {
                const Puzzle::Findings& found = puzzle->findings(progress);
                Card card{thumbnailOf(puzzle->maze(), int(thumbnailSide * ratio), progress),
                          choiceOf(found.rating.grade).name,
                          found.answer.run ? found.rating.solutions : Solutions::None};
                card.thumbnail.setDevicePixelRatio(ratio);
                cards.emplace(puzzle, card);
            }
            return cards;
        },
        [this](Result<std::map<SharedPuzzle, Card>> cards) {
            if (!cards)
                return;
            m_cards.merge(*cards);
            m_wanted.clear(); // Those in view ask again.
            announceAllRows();
        });
}

Phrase PuzzleModel::warningFor(const SharedPuzzle& puzzle) const
{
    constexpr double narrowestMm = 3;
    if (const auto card = m_cards.find(puzzle); card != m_cards.end() && card->second.solutions != Solutions::One)
        return choiceOf(card->second.solutions).name;
    const Size size = puzzle->maze().size();
    const QSizeF cells(size.extent().x, size.extent().y * size.levels);
    const auto pointsIn = [&](QSizeF room) { return cells.scaled(room, Qt::KeepAspectRatio).width() / cells.width(); };
    const double points =
        std::max(pointsIn(m_room), m_document.book().setup.turnsWideMazes ? pointsIn(m_room.transposed()) : 0);
    const double mm = points / pointsPerInch * mmPerInch;
    return mm < narrowestMm ? Phrase("Book", "Cells of only %1 mm").arg(formatDecimal(mm, 1).toStdString()) : Phrase();
}

QVariant PuzzleModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || index.row() >= m_document.book().count())
        return {};
    const BookEntry& entry = m_document.book().entries[index.row()];
    const auto card = m_cards.find(entry.puzzle);
    const Phrase warning = warningFor(entry.puzzle);
    if (role == Qt::EditRole)
        return entry.name;
    if (role == Qt::DisplayRole) {
        return translated(captionOf(entry, index.row())) + u'\n' + translated(sizeOf(entry.puzzle->maze().size())) +
               (card == m_cards.end() || card->second.solutions == Solutions::None
                    ? QString()
                    : QStringLiteral(" · ") + translated(card->second.grade)) +
               (warning.isEmpty() ? QString() : QStringLiteral("\n⚠ ") + translated(warning));
    }
    if (role == Qt::ForegroundRole && !warning.isEmpty())
        return warningColour();
    if (role != Qt::DecorationRole)
        return {};
    if (card != m_cards.end())
        return card->second.thumbnail;
    m_wanted.insert(entry.puzzle);
    m_cardTimer.start();
    return QColor(Qt::white);
}

bool PuzzleModel::setData(const QModelIndex& index, const QVariant& name, int role)
{
    if (role == Qt::EditRole)
        m_document.edit([&](Book& book) {
            book.entries[index.row()].name = name.toString().simplified().left(BookSetup::longestLine);
        });
    return role == Qt::EditRole;
}

Qt::ItemFlags PuzzleModel::flags(const QModelIndex& index) const
{
    return index.isValid() ? QAbstractListModel::flags(index) | Qt::ItemIsEditable | Qt::ItemIsDragEnabled
                           : Qt::ItemIsDropEnabled;
}

bool PuzzleModel::moveRows(const QModelIndex&, int first, int count, const QModelIndex&, int before)
{
    if (count != 1 || before < 0 || before > rowCount({}))
        return false;
    m_document.edit([&](Book& book) { book.move(first, before - int(before > first)); });
    return true;
}

} // namespace mazewright
