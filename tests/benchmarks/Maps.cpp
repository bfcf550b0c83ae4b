#include "benchmarks/Bench.h"
#include "formats/Formats.h"
#include "formats/maps/ScenarioFile.h"
#include "language/Language.h"
#include "search/Run.h"
#include "support/Samples.h"

#include <QDir>

namespace mazewright::bench {
namespace {

QString mapFolder;

template <class T>
T orQuit(Result<T> result)
{
    if (!result) {
        qCritical("%s", qPrintable(translated(result.error())));
        std::exit(2);
    }
    return std::move(*result);
}

std::vector<Map> readMaps()
{
    std::vector<Map> maps;
    Progress progress;
    for (const QFileInfo& file : mapFiles(QStringLiteral("*.map"))) {
        Maze maze = orQuit(importFile(file.filePath(), progress)).project.maze;
        auto scenarios = orQuit(readScenarioFile(file.filePath() + QStringLiteral(".scen"), maze.size()));
        maps.push_back({file.completeBaseName().toStdString(), std::move(maze), std::move(scenarios)});
    }
    return orQuit<std::vector<Map>>(
        maps.empty() ? Result<std::vector<Map>>(Error{Phrase("", "No maps in that folder.")}) : maps);
}

Map makeMap(const std::string& name, const std::function<bool(Cell)>& isBlock)
{
    Map map{name, Maze({512, 512}), {}};
    forEachCell(map.maze.size(), [&](Cell cell) { map.maze.setBlock(cell, isBlock(cell)); });
    Random random(7);
    Progress progress;
    while (map.scenarios.size() < 50) {
        const Scenario scenario{testing::randomCell(random, map.maze.size()),
                                testing::randomCell(random, map.maze.size())};
        map.maze.setFixtures({scenario.start, {scenario.goal}, {}, {}});
        const auto run = solve(map.maze, {}, Recording::Never, progress);
        if (run && run->solution.outcome == Outcome::Found)
            map.scenarios.push_back(scenario);
    }
    return map;
}

/// A grown maze as blocks, with corridors of that width.
Map makeCorridors(int width)
{
    const int pitch = width + 1;
    const Maze walls = testing::grownMaze({511 / pitch, 511 / pitch});
    return makeMap("corridors of " + std::to_string(width), [&](Cell block) {
        const Cell cell{block.x / pitch, block.y / pitch};
        const bool onColumn = block.x % pitch == 0;
        const bool onRow = block.y % pitch == 0;
        return !walls.size().contains(cell) || (onColumn && onRow) || (onColumn && walls.hasWall({cell, West})) ||
               (onRow && walls.hasWall({cell, North}));
    });
}

std::vector<Map> generateMaps()
{
    Random random(1);
    std::vector<bool> built(32 * 32);
    std::generate(built.begin(), built.end(), [&] { return random.chance(45); });
    return {makeMap("scattered", [&](Cell) { return random.chance(15); }),
            makeMap("rooms", [&](Cell cell) { return (cell.x % 8 == 0 || cell.y % 8 == 0) && !random.chance(15); }),
            makeMap("town", [&](Cell cell) { return built[cell.y / 16 * 32 + cell.x / 16] && cell.x % 48 > 2; }),
            makeCorridors(1), makeCorridors(8)};
}

} // namespace

QFileInfoList mapFiles(const QString& pattern)
{
    return mapFolder.isEmpty() ? QFileInfoList() : QDir(mapFolder).entryInfoList({pattern}, QDir::Files);
}

void setMapFolder(const QString& folder)
{
    mapFolder = folder;
}

const std::vector<Map>& maps()
{
    static const std::vector<Map> all = mapFolder.isEmpty() ? generateMaps() : readMaps();
    return all;
}

} // namespace mazewright::bench
