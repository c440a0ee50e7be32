#pragma once

#include <string>
#include <utility>
#include <vector>

#include "segue/events.hpp"

namespace segue::tool {

/// What a finding concerns, within the place that its message names. Either may be empty.
struct Subject {
  std::string key{};   ///< Such as `loop`.
  std::string path{};  ///< An audio file.
};

struct Finding {
  Problem problem;
  Subject subject{};
};

/// What `segue check` has to say about one bank. A `place` is one such as `rules[3].play`. For a lone audio file
/// there is no bank, and the path is empty.
class Findings {
 public:
  explicit Findings(std::string bankPath) : bankPath_(std::move(bankPath)) {}

  void add(Severity severity, const std::string& place, const std::string& cause, Subject subject = {}) {
    all_.push_back(
        {{severity, bankPath_.empty() ? cause : bankPath_ + ": " + place + ": " + cause}, std::move(subject)});
  }
  void warn(const std::string& place, const std::string& cause) { add(Severity::warning, place, cause); }
  /// For what the bank's reader has found, whose messages have their places already.
  void add(const std::vector<Problem>& problems) {
    for (const Problem& problem : problems) all_.push_back({problem});
  }

  [[nodiscard]] const std::string& bankPath() const { return bankPath_; }
  [[nodiscard]] const std::vector<Finding>& all() const { return all_; }

 private:
  std::string bankPath_;
  std::vector<Finding> all_;
};

}  // namespace segue::tool
