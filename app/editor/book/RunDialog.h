// Sets up new mazes for a book, with a preview of the first and the last.
#pragma once

#include "editor/widgets/Fields.h"
#include "editor/widgets/FormDialog.h"
#include "publish/book/MazeRun.h"
#include "shapes/Shapes.h"

namespace mazewright {

class Preview;

struct RunChoices
{
    int count = 20;
    TilingId tiling = TilingId::Square;
    std::string shape = {};
    int firstAcross = 10;
    int lastAcross = 26;
    Difficulty firstDifficulty = Difficulty::Easy;
    Difficulty lastDifficulty = Difficulty::Hard;
    int weave = 0;
    std::string algorithm = GeneratorSetup().algorithm;
    std::uint64_t seed = 1;
    std::string paper = {};
};

class RunDialog : public FormDialog
{
    Q_OBJECT

public:
    /// For a book that is still empty it also asks for the paper, which the mazes are made to fill.
    RunDialog(const RunChoices& choices, const Book& book, QWidget* parent);

    const RunChoices& choices() const { return m_fields.value(); }
    MazeRun run() const;

private:
    void follow(RunChoices choices);
    void refresh();

    Fields<RunChoices> m_fields;
    BookSetup m_setup;
    RunChoices m_before; ///< The last edit.
    std::vector<ShapeInfo> m_shapes;
    QWidget* m_weave = nullptr;
    std::array<QWidget*, 2> m_details{};
    QAbstractButton* m_more = nullptr;
    Preview* m_preview;
};

} // namespace mazewright
