// Clocks and statistics, and the output that run.mjs reads.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

namespace segue::bench {

using Work = std::function<void()>;

/// The seconds that `work` takes by the clock on the wall.
double wallSeconds(const Work& work);
/// The same in processor time, which other programs disturb far less: this thread's, or under node the process's.
double busySeconds(const Work& work);

/// The least `busySeconds` of each work. They take turns, so that a busy spell falls on all alike.
std::vector<double> bestOf(int rounds, const std::vector<Work>& works);

/// The value that `share` of the values do not pass.
double percentile(std::vector<double> values, double share);

/// Allocated and not yet freed.
double heapBytes();

/// Prints a line with a name and a number.
void report(const std::string& name, double value);
/// Reports `name`.median, .p99, .p999 and .worst.
void reportSpread(const std::string& name, const std::vector<double>& values);

/// Ends the program if the work that was timed was not the work that was meant.
void require(bool holds, const std::string& what);

}  // namespace segue::bench
