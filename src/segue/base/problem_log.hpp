#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <set>
#include <string>
#include <utility>

#include "segue/events.hpp"

namespace segue {

/// Each has a limit of its own, so that a flood of problems with one cannot hide those with another.
enum class Topic : std::uint8_t { names, files, calls };

/// Passes problems on, and keeps a game that repeats a mistake every frame from hearing of it more than once.
class ProblemLog {
 public:
  explicit ProblemLog(std::function<void(Problem)> sink) : sink_(std::move(sink)) {}

  void report(Problem problem) { sink_(std::move(problem)); }
  void reportOnce(Topic topic, Severity severity, std::string message);
  /// True the first time that it is asked about `subject`.
  [[nodiscard]] bool isNew(Topic topic, const std::string& subject);
  /// After an edit, when what is still wrong is worth saying again.
  void forget() { seenByTopic_ = {}; }

 private:
  std::function<void(Problem)> sink_;
  std::array<std::set<std::string>, 3> seenByTopic_;
};

}  // namespace segue
