#include "segue/base/problem_log.hpp"

#include <cstddef>

namespace segue {
namespace {

constexpr std::size_t kMaxSubjects = 1000;
constexpr std::array kTopicNames{"names", "files", "calls"};

}  // namespace

void ProblemLog::reportOnce(Topic topic, Severity severity, std::string message) {
  if (isNew(topic, message)) report({severity, std::move(message)});
}

bool ProblemLog::isNew(Topic topic, const std::string& subject) {
  const auto index = static_cast<std::size_t>(topic);
  std::set<std::string>& seen = seenByTopic_[index];
  if (seen.size() > kMaxSubjects || !seen.insert(subject).second) return false;
  if (seen.size() <= kMaxSubjects) return true;
  report({Severity::error,
          std::to_string(kMaxSubjects) + " problems with " + kTopicNames[index] + "; further ones are not reported"});
  return false;
}

}  // namespace segue
