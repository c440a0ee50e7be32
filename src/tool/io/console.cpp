#include "tool/io/console.hpp"

#include <csignal>
#include <iostream>

#include "tool/io/printable.hpp"
#include "tool/io/terminal.hpp"

namespace segue::tool {
namespace {

constexpr std::chrono::milliseconds kQuietTime{500};
constexpr std::chrono::milliseconds kProgressInterval{100};
constexpr std::size_t kProgressCells = 30;

volatile std::sig_atomic_t interruptSeen = 0;

void onInterrupt(int signal) {
  interruptSeen = 1;
  std::signal(signal, SIG_DFL);  // A second one ends the process, wherever it is stuck.
}

}  // namespace

Console::Console() : onTerminal_(errorsGoToTerminal()), nextProgress_(Clock::now() + kQuietTime) {}

void Console::print(const std::string& line) { writeLine(printable(line)); }

void Console::writeLine(const std::string& line) {
  clearProgress();
  std::cout << line << '\n' << std::flush;
}

void Console::print(const Event& event) {
  std::string json =
      "{\"frame\": " + std::to_string(event.frame) + ", \"event\": " + printableJsonString(nameOf(event.type));
  if (!event.track.empty()) json += ", \"track\": " + printableJsonString(event.track);
  if (!event.channel.empty()) json += ", \"channel\": " + printableJsonString(event.channel);
  if (!event.sound.empty()) json += ", \"sound\": " + printableJsonString(event.sound);
  if (event.type == EventType::marker) json += ", \"marker\": " + printableJsonString(event.marker);
  if (event.reason != FinishReason::none) json += ", \"reason\": " + printableJsonString(nameOf(event.reason));
  if (event.rule) json += ", \"rule\": " + std::to_string(*event.rule);
  if (event.type == EventType::bar || event.type == EventType::beat) json += ", \"bar\": " + std::to_string(event.bar);
  if (event.type == EventType::beat) json += ", \"beat\": " + std::to_string(event.beat);
  writeLine(json + '}');
}

void Console::report(const Problem& problem) {
  clearProgress();
  const bool isError = problem.severity == Severity::error;
  ++(isError ? errorCount_ : warningCount_);
  std::cerr << (isError ? "error: " : "warning: ") + printable(problem.message) + '\n';
}

void Console::report(const std::vector<Problem>& problems) {
  for (const Problem& problem : problems) report(problem);
}

void Console::showProgress(const char* activity, double share) {
  if (!onTerminal_ || Clock::now() < nextProgress_) return;
  nextProgress_ = Clock::now() + kProgressInterval;
  std::string bar(static_cast<std::size_t>(share * kProgressCells), '#');
  bar.resize(kProgressCells, '.');
  const std::string line = activity + (" [" + bar + "] ") + std::to_string(static_cast<int>(share * 100)) + '%';
  std::cerr << '\r' + line;
  progressWidth_ = line.size();
}

void Console::clearProgress() {
  if (progressWidth_ > 0) std::cerr << '\r' + std::string(progressWidth_, ' ') + '\r';
  progressWidth_ = 0;
}

void catchInterrupts() {
  std::signal(SIGINT, onInterrupt);
  std::signal(SIGTERM, onInterrupt);
}

bool interrupted() { return interruptSeen != 0; }

}  // namespace segue::tool
