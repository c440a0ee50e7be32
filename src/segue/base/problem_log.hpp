#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "segue/events.hpp"

namespace segue {

/// Passes problems on, and keeps a game that repeats a mistake every frame from hearing of it more than once. Each code
/// has a limit of its own, so that a flood of one kind cannot hide another.
class ProblemLog {
 public:
  explicit ProblemLog(std::function<void(Problem)> sink) : sink_(std::move(sink)) {}

  void report(Problem problem) { sink_(std::move(problem)); }
  void reportOnce(Problem problem);
  /// True the first time that it is asked about `subject`.
  [[nodiscard]] bool isNew(ProblemCode code, const std::string& subject);
  /// After an edit, when what is still wrong is worth saying again.
  void forget() { seenByCode_.clear(); }

 private:
  std::function<void(Problem)> sink_;
  std::map<ProblemCode, std::set<std::string>> seenByCode_;
};

}  // namespace segue
