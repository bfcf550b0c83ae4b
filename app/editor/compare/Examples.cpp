#include "editor/compare/Examples.h"

#include "formats/Formats.h"
#include "language/Language.h"

namespace mazewright {

Project Example::load() const
{
    Progress progress;
    Project project = importFile(QStringLiteral(":/examples/%1.txt").arg(toQString(id)), progress)->project;
    project.settings.solver = panes.front();
    project.settings.panes = panes;
    project.settings.caption = translated(lesson).toStdString();
    return project;
}

std::span<const Example> examples()
{
    constexpr Rules diagonal{.diagonals = Diagonals::Safe};
    static const std::vector<Example> table{
        {"greedy-trap",
         Phrase("Examples", "Greedy Is Fooled"),
         Phrase("Examples", "Greedy search takes the opening that points at the goal, and pays with a long detour."),
         {{"greedy"}, {"astar"}}},
        {"swamp",
         Phrase("Examples", "Fewest Moves Is Not Cheapest"),
         Phrase("Examples", "Flood fill wades straight through the swamp. Dijkstra takes more moves, and pays less."),
         {{"flood-fill"}, {"dijkstra"}}},
        {"island",
         Phrase("Examples", "The Wall Follower Circles an Island"),
         Phrase("Examples", "The walls around the goal touch no other, so a hand on the outer wall never gets there."),
         {{"wall-follower"}, {"tremaux"}}},
        {"any-angle",
         Phrase("Examples", "Any Angle Beats the Grid"),
         Phrase("Examples",
                "Both paths are the best of their kind, but one may take any angle. Compare their lengths."),
         {{"astar", diagonal}, {"visibility-graph"}}},
        {"estimate",
         Phrase("Examples", "A Good Estimate Saves Work"),
         Phrase(
             "Examples",
             "All four find a best path. The more a solver knows about the goal and the grid, the less it examines."),
         {{"dijkstra", diagonal},
          {.algorithm = "astar", .rules = diagonal, .heuristic = Heuristic::Chebyshev},
          {"astar", diagonal},
          {"jps", diagonal}}},
        {"overestimate",
         Phrase("Examples", "A Bold Estimate Costs the Best Path"),
         Phrase("Examples", "With its estimate tripled, A* examines far fewer cells, and settles for a costlier path."),
         {{"astar", diagonal}, {.algorithm = "astar", .rules = diagonal, .weight = 3}}},
    };
    return table;
}

} // namespace mazewright
