#include <chrono>
#include <cmath>
#include <iostream>
#include <thread>
#include <utility>

#include "segue/segue.hpp"
#include "tool/commands.hpp"
#include "tool/io/inputs.hpp"
#include "tool/play/typed_lines.hpp"
#include "tool/script/verbs.hpp"

namespace segue::tool {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds kTick{5};
constexpr int kTicksPerLook = 20;

/// A live service, and the loop that stands in for a game's.
class Player {
 public:
  Player(const PlayRequest& request, Console& console)
      : console_(console),
        stage_{open({.bank = request.bank,
                     .game = "segue",
                     .settingsFile = request.settings,
                     .settings = request.settings.empty() ? std::optional(Settings{}) : std::nullopt,
                     .onEvent = [&console](const Event& event) { console.print(event); },
                     .onProblem = [&console](const Problem& problem) { console.report(problem); },
                     .seed = request.seed})} {}

  /// False if it was interrupted. With no device it runs on, as a game does, and the service keeps looking for one.
  bool waitUntilReady() {
    while (stage_.audio.status() == Status::loading) {
      if (!tick()) return false;
    }
    stage_.audio.update();
    bankRevision_ = stage_.audio.inspect().bankRevision;
    return true;
  }

  void playScript(const Script& script) {
    const Clock::time_point start = Clock::now();
    const auto waitUntil = [&](double seconds) {
      while (std::chrono::duration<double>(Clock::now() - start).count() < seconds) {
        if (!tick()) return false;
      }
      return true;
    };
    for (const Step& step : script.steps) {
      if (!waitUntil(step.seconds)) return;
      if (const auto problem = perform(script, step, stage_)) console_.report(*problem);
    }
    waitUntil(script.endSeconds.value_or(HUGE_VAL));
    stage_.audio.update();
  }

  void playTyped() {
    std::cerr << "Type a verb, such as: screen main_menu. Saving the bank or its audio files reloads them.\nVerbs:";
    for (const std::string_view verb : verbNames()) std::cerr << ' ' << verb;
    std::cerr << '\n';
    TypedLines lines;
    for (bool goesOn = true; goesOn;) {
      while (const auto line = goesOn ? lines.take() : std::nullopt) goesOn = performTyped(*line);
      goesOn = tick() && goesOn && !lines.ended();
    }
  }

 private:
  /// Lets a moment pass. False once it is time to go.
  bool tick() {
    std::this_thread::sleep_for(kTick);
    stage_.audio.update();
    if (bankRevision_ > 0 && ++ticks_ % kTicksPerLook == 0) {
      const int revision = stage_.audio.inspect().bankRevision;
      if (std::exchange(bankRevision_, revision) != revision) std::cerr << "The bank was updated.\n";
    }
    return !interrupted() && std::cout.good();
  }

  /// False for `end`.
  bool performTyped(const std::string& line) {
    const Result<std::optional<Command>> command = parseTypedLine(line);
    if (!command) {
      console_.error(command.failure().cause);
    } else if (*command) {
      const Action& action = (*command)->action;
      if (!action) return false;
      if (const auto failure = action(stage_)) console_.error(failure->cause);
    }
    return true;
  }

  Console& console_;
  Stage stage_;
  int bankRevision_ = 0;
  std::uint64_t ticks_ = 0;
};

}  // namespace

bool canPlay() { return true; }

int play(const PlayRequest& request) {
  Console console;
  const std::optional<Bank> bank = loadPlayableBank(request.bank, console);
  const std::optional<Script> script = request.script.empty() ? std::nullopt : loadScript(request.script, console);
  if (!bank || console.errorCount() > 0) return console.exitCode();

  catchInterrupts();
  Player player(request, console);
  if (!player.waitUntilReady()) return console.exitCode();
  if (script) {
    player.playScript(*script);
  } else {
    player.playTyped();
  }
  return console.exitCode();
}

}  // namespace segue::tool
