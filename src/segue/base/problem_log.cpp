#include "segue/base/problem_log.hpp"

#include <cstddef>

namespace segue {
namespace {

constexpr std::size_t kMaxSubjects = 1000;

}  // namespace

void ProblemLog::reportOnce(Severity severity, std::string message) {
  if (isNew(message)) report({severity, std::move(message)});
}

bool ProblemLog::isNew(const std::string& subject) {
  if (seen_.size() > kMaxSubjects || !seen_.insert(subject).second) return false;
  if (seen_.size() <= kMaxSubjects) return true;
  report({Severity::error,
          std::to_string(kMaxSubjects) + " problems with names and files; further ones are not reported"});
  return false;
}

}  // namespace segue
