#pragma once

#include <string>
#include <utility>
#include <vector>

#include "segue/events.hpp"

namespace segue::tool {

/// What `segue check` has to say about one bank. A `place` is one such as `rules[3].play`.
class Findings {
 public:
  explicit Findings(std::string bankPath) : bankPath_(std::move(bankPath)) {}

  void add(Severity severity, const std::string& place, const std::string& cause) {
    problems_.push_back({severity, bankPath_ + ": " + place + ": " + cause});
  }
  void warn(const std::string& place, const std::string& cause) { add(Severity::warning, place, cause); }

  [[nodiscard]] const std::string& bankPath() const { return bankPath_; }
  [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }

 private:
  std::string bankPath_;
  std::vector<Problem> problems_;
};

}  // namespace segue::tool
