// Measuring, and printing each figure beside its target.
#pragma once

#include "base/Stopwatch.h"
#include "project/Project.h"
#include "search/Scenarios.h"

#include <QFileInfo>

#include <functional>

namespace mazewright::bench {

struct Target
{
    enum Kind { None, AtMost, AtLeast } kind = None;
    double value = 0;
};

inline Target atMost(double value)
{
    return {Target::AtMost, value};
}

inline Target atLeast(double value)
{
    return {Target::AtLeast, value};
}

void report(const std::string& what, double value, const char* unit, Target target = {});
int missedTargets();

double secondsOf(const std::function<void()>& work);
/// The least of a few runs, which is the one that the machine disturbed least.
double bestSecondsOf(const std::function<void()>& work, int runs = 3);
/// Of the whole process of the command line; nothing if it refuses.
std::optional<double> commandSeconds(const QString& arguments, int runs = 3);
double percentile(std::vector<double> values, double share);
double geometricMean(const std::vector<double>& values);

Size millionCellsOf(TilingId tiling);

struct Map
{
    std::string name;
    Maze maze;
    std::vector<Scenario> scenarios;
};

/// The maps given with --maps, or else generated ones.
const std::vector<Map>& maps();
/// Of the folder that was given, if any.
QFileInfoList mapFiles(const QString& pattern);
void setMapFolder(const QString& folder);

// Each has a file of its own.
void search();
void anyAngle();
void canvas();
void commands();
void comparison();
void editing();
void files();
void play();
void generation();
void tilings();
void tiledCanvas();
void difficulty();

} // namespace mazewright::bench
