// A command of mazewright-cli, and what commands have in common.
#pragma once

#include "cli/Arguments.h"
#include "cli/Report.h"
#include "formats/Formats.h"
#include "publish/MazeExport.h"

#include <QTextStream>

namespace mazewright {

enum ExitStatus { ExitDone = 0, ExitNoPath = 1, ExitFailed = 2 };

struct Option
{
    const char* name;
    const char* value; ///< Its placeholder; empty for a switch.
    Phrase help;
    const char* shortName = nullptr;
};

struct Invocation
{
    Arguments arguments;
    Report report;
    Progress& progress;
    QTextStream& messages;
    /// Standard output carries a file, so the report goes with the messages.
    bool writesToStandardOutput = false;

    /// Tells the user what the reader had to judge.
    Result<Import> open(const QString& path);
    /// Call it before any work. Without --force, it refuses to write over one of the `inputs`.
    Status claimOutput(const QString& path, QStringList inputs);
    /// As --format says, or else the ending.
    Result<const Format*> outputFormat(const QString& path) const;
    /// Refuses to lose content unless --lossy is given.
    Status save(const QString& path, const MazeExport& what) const;
    /// Applies the options of ruleOptions() to a maze's markers and a solver's set-up.
    Status applyRules(Maze& maze, SolverSetup& setup);
    /// Those of markerOptions() alone.
    Status applyMarkers(Maze& maze);
    /// Refuses the settings that belong to other solvers than these.
    Status checkHeeded(std::span<const SolverSetup> setups);
};

struct Command
{
    std::string_view id;
    Phrase summary;
    const char* files; ///< The positional arguments, as help shows them.
    std::pair<int, int> fileCount;
    std::vector<Option> options;
    Result<ExitStatus> (*run)(Invocation&);
    /// Pictures need fonts, which take a moment to load.
    bool mayDraw = false;
};

std::vector<Option> operator+(std::vector<Option> first, const std::vector<Option>& second);
std::vector<Option> markerOptions();
std::vector<Option> ruleOptions();
std::vector<Option> importOptions();
Option forceOption();

/// Adds the figures of a search under the keys that `solve` documents.
void reportSolution(Report& report, const Run& run);
void reportTimes(Report& report, double searchSeconds, double setupSeconds);
void reportSeed(Report& report, std::uint64_t seed);
ExitStatus exitStatusOf(Outcome outcome);

// Each has a file of its own.
Command generateCommand();
Command solveCommand();
Command compareCommand();
Command infoCommand();
Command convertCommand();
Command bookCommand();
Command playCommand();

} // namespace mazewright
