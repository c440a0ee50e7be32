#include "segue/base/problem_log.hpp"

#include <cstddef>

namespace segue {
namespace {

constexpr std::size_t kMaxSubjects = 1000;

}  // namespace

void ProblemLog::reportOnce(Problem problem) {
  if (isNew(problem.code, problem.message)) report(std::move(problem));
}

bool ProblemLog::isNew(ProblemCode code, const std::string& subject) {
  std::set<std::string>& seen = seenByCode_[code];
  if (seen.size() > kMaxSubjects || !seen.insert(subject).second) return false;
  if (seen.size() <= kMaxSubjects) return true;
  report({Severity::error,
          std::to_string(kMaxSubjects) + " problems of the kind " + std::string(nameOf(code)) +
              "; further ones are not reported",
          ProblemCode::tooMany});
  return false;
}

}  // namespace segue
