#pragma once

#include <functional>
#include <set>
#include <string>
#include <utility>

#include "segue/events.hpp"

namespace segue {

/// Passes problems on, and keeps a game that repeats a mistake every frame from hearing of it more than once.
class ProblemLog {
 public:
  explicit ProblemLog(std::function<void(Problem)> sink) : sink_(std::move(sink)) {}

  void report(Problem problem) { sink_(std::move(problem)); }
  void reportOnce(Severity severity, std::string message);
  /// True the first time that it is asked about `subject`.
  [[nodiscard]] bool isNew(const std::string& subject);
  /// After an edit, when what is still wrong is worth saying again.
  void forget() { seen_.clear(); }

 private:
  std::function<void(Problem)> sink_;
  std::set<std::string> seen_;
};

}  // namespace segue
