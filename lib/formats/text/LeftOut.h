// What a text holds besides its maze: titles, captions, size lines and running numbers. None is dropped in silence.
#pragma once

#include "formats/Format.h"

namespace mazewright {

/// Adds one note that quotes the lines which were not read, if there are any. Rows of separators count as empty.
void noteLeftOut(std::vector<Phrase>& notes, const Source& source, const std::function<bool(const TextLine&)>& isRead);
/// For a reader that took all from `first` to `last`.
void noteLeftOut(std::vector<Phrase>& notes, const Source& source, const TextLine& first, const TextLine& last);

/// Text that may be cells or not, which the maze's size settles.
struct Doubt
{
    TextLine text;
    Size with;
    Size without;

    /// An error unless the options give a size or allow a guess.
    Result<bool> isCells(const ImportOptions& options) const;
    void noteIn(Import& import, const ImportOptions& options) const;
};

} // namespace mazewright
