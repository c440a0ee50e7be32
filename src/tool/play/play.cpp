#include <chrono>
#include <cmath>
#include <iostream>
#include <thread>

#include "segue/segue.hpp"
#include "tool/commands.hpp"
#include "tool/io/inputs.hpp"
#include "tool/play/typed_lines.hpp"
#include "tool/script/verbs.hpp"

namespace segue::tool {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds kTick{5};

/// Lets a moment pass. False once it is time to go.
bool tick(Stage& stage) {
  std::this_thread::sleep_for(kTick);
  stage.audio.update();
  return !interrupted() && std::cout.good();
}

void playScript(const Script& script, Stage& stage, Console& console) {
  const Clock::time_point start = Clock::now();
  const auto waitUntil = [&](double seconds) {
    while (std::chrono::duration<double>(Clock::now() - start).count() < seconds) {
      if (!tick(stage)) return false;
    }
    return true;
  };
  for (const Step& step : script.steps) {
    if (!waitUntil(step.seconds)) return;
    if (const auto problem = perform(script, step, stage)) console.report(*problem);
  }
  waitUntil(script.endSeconds.value_or(HUGE_VAL));
}

/// False for `end`.
bool performTyped(const std::string& line, Stage& stage, Console& console) {
  const Result<std::optional<Command>> command = parseTypedLine(line);
  if (!command) {
    console.error(command.failure().cause);
  } else if (*command) {
    const Action& action = (*command)->action;
    if (!action) return false;
    if (const auto failure = action(stage)) console.error(failure->cause);
  }
  return true;
}

void playTyped(Stage& stage, Console& console) {
  std::cerr << "Type a verb, such as: screen main_menu. Saving the bank or its audio files reloads them.\nVerbs:";
  for (const std::string_view verb : verbNames()) std::cerr << ' ' << verb;
  std::cerr << '\n';
  TypedLines lines;
  while (!lines.ended() && tick(stage)) {
    while (const auto line = lines.take()) {
      if (!performTyped(*line, stage, console)) return;
    }
  }
}

}  // namespace

int play(const PlayRequest& request) {
  Console console;
  const std::optional<Bank> bank = loadPlayableBank(request.bank, console);
  const std::optional<Script> script = request.script.empty() ? std::nullopt : loadScript(request.script, console);
  if (!bank || console.errorCount() > 0) return console.exitCode();

  catchInterrupts();
  Stage stage{open({.bank = request.bank,
                    .game = "segue",
                    .settingsFile = request.settings,
                    .settings = request.settings.empty() ? std::optional(Settings{}) : std::nullopt,
                    .onEvent = [&](const Event& event) { console.print(event); },
                    .onProblem = [&](const Problem& problem) { console.report(problem); },
                    .seed = request.seed})};
  while (stage.audio.status() == Status::loading) {
    if (!tick(stage)) return console.exitCode();
  }
  stage.audio.update();
  if (stage.audio.status() == Status::noDevice) return 1;

  if (script) {
    playScript(*script, stage, console);
  } else {
    playTyped(stage, console);
  }
  stage.audio.update();
  return console.exitCode();
}

}  // namespace segue::tool
