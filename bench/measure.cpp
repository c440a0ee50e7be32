#include "measure.hpp"

#include <malloc.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <ctime>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

namespace segue::bench {

double wallSeconds(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

#ifdef __EMSCRIPTEN__

EM_JS(double, processSeconds, (), {
  const used = process.cpuUsage();
  return (used.user + used.system) / 1e6;
})

double busySeconds(const Work& work) {
  // Each clock errs only upward: the process's by node's other threads, and the wall's by other programs.
  const double start = processSeconds();
  const double wall = wallSeconds(work);
  const double busy = processSeconds() - start;
  constexpr double kTooShortToTell = 1e-3;
  return wall < kTooShortToTell ? wall : std::min(wall, busy);
}

double heapBytes() { return static_cast<double>(mallinfo().uordblks); }

#else

double busySeconds(const Work& work) {
  timespec start{};
  timespec end{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &start);
  work();
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &end);
  return static_cast<double>(end.tv_sec - start.tv_sec) + static_cast<double>(end.tv_nsec - start.tv_nsec) / 1e9;
}

double heapBytes() {
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd);
}

#endif

std::vector<double> bestOf(int rounds, const std::vector<Work>& works) {
  std::vector<double> best(works.size(), INFINITY);
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < works.size(); ++i) best[i] = std::min(best[i], busySeconds(works[i]));
  }
  return best;
}

double percentile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  return values.at(static_cast<std::size_t>(std::ceil(share * static_cast<double>(values.size()))) - 1);
}

void report(const std::string& name, double value) { std::printf("%s %.9g\n", name.c_str(), value); }

void reportSpread(const std::string& name, const std::vector<double>& values) {
  report(name + ".median", percentile(values, 0.5));
  report(name + ".p99", percentile(values, 0.99));
  report(name + ".p999", percentile(values, 0.999));
  report(name + ".worst", percentile(values, 1));
}

void require(bool holds, const std::string& what) {
  if (holds) return;
  std::fprintf(stderr, "The benchmark failed: %s\n", what.c_str());
  std::exit(1);
}

}  // namespace segue::bench
