#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "segue/events.hpp"

namespace segue::tool {

/// Results go to standard output, and problems and progress to standard error. Each is one line, whatever the
/// names in it hold.
class Console {
 public:
  Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console() { clearProgress(); }

  void print(const std::string& line);
  /// For JSON on one line, whose texts have been escaped.
  void printJson(const std::string& json) { writeLine(json); }
  /// As one line of JSON.
  void print(const Event& event);

  void report(const Problem& problem);
  void report(const std::vector<Problem>& problems);
  void error(const std::string& message) { report({Severity::error, message}); }
  void warn(const std::string& message) { report({Severity::warning, message}); }

  /// Shown only on a terminal, and only once the work has taken a while. `share` is from 0 to 1.
  void showProgress(const char* activity, double share);

  [[nodiscard]] int errorCount() const { return errorCount_; }
  [[nodiscard]] int warningCount() const { return warningCount_; }
  [[nodiscard]] int exitCode() const { return errorCount_ > 0 ? 1 : 0; }

 private:
  using Clock = std::chrono::steady_clock;

  void writeLine(const std::string& line);
  void clearProgress();

  bool onTerminal_;
  Clock::time_point nextProgress_;
  std::size_t progressWidth_ = 0;
  int errorCount_ = 0;
  int warningCount_ = 0;
};

/// From now on Ctrl-C only sets a flag, so that the work can end tidily.
void catchInterrupts();
[[nodiscard]] bool interrupted();

}  // namespace segue::tool
