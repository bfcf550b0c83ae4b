#include "benchmarks/Bench.h"

#include <cmath>
#include <cstdio>

namespace mazewright::bench {
namespace {

int missed = 0;

} // namespace

void report(const std::string& what, double value, const char* unit, Target target)
{
    std::printf("  %s %9.2f %-6s", qPrintable(QString::fromStdString(what).leftJustified(66)), value, unit);
    if (target.kind != Target::None) {
        const bool met = target.kind == Target::AtMost ? value <= target.value : value >= target.value;
        missed += !met;
        std::printf(" target %s %-5g %s", target.kind == Target::AtMost ? "≤" : "≥", target.value,
                    met ? "met" : "MISSED");
    }
    std::printf("\n");
    std::fflush(stdout);
}

int missedTargets()
{
    return missed;
}

double secondsOf(const std::function<void()>& work)
{
    const Stopwatch stopwatch;
    work();
    return stopwatch.seconds();
}

double bestSecondsOf(const std::function<void()>& work, int runs)
{
    double best = secondsOf(work);
    while (--runs > 0)
        best = std::min(best, secondsOf(work));
    return best;
}

double percentile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values[std::size_t(std::ceil(share * double(values.size() - 1)))];
}

double geometricMean(const std::vector<double>& values)
{
    double sum = 0;
    for (const double value : values)
        sum += std::log(value);
    return std::exp(sum / double(values.size()));
}

} // namespace mazewright::bench
