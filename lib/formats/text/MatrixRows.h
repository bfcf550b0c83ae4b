// Finds the cells of a 0/1 matrix, among titles, a size line and the running numbers of a data frame.
#pragma once

#include "formats/text/LeftOut.h"

namespace mazewright {

struct MatrixRows
{
    std::vector<TextLine> rows;
    int firstColumn = 0; ///< 1 where the rows are numbered.
    std::optional<Doubt> doubt = {};

    static bool isIn(const Source& source);
    static Result<MatrixRows> find(const Source& source, const ImportOptions& options);
};

/// A line such as "# 1 = wall". It also says that the text is a matrix, and that what can be cells is cells.
struct Legend
{
    static constexpr QByteArrayView usual = "# 1 = wall\n";

    int wall;
    std::int64_t line;

    static std::optional<Legend> find(const Source& source);
};

/// A row's fields, which may be empty. Without any separator, each character is one.
std::vector<QStringView> fieldsOf(QStringView line);

constexpr char strangeField = '?';
/// '0', '1', 'S', 'G' or `strangeField`.
char meaningOf(QStringView field);

} // namespace mazewright
