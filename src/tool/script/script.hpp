// A script: what a game would call, and when.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "segue/audio_service.hpp"
#include "segue/base/result.hpp"

namespace segue::tool {

/// What a script acts on.
struct Stage {
  AudioService audio;
  std::map<std::string, SoundHandle> latestSounds{};  ///< By name.
  std::map<std::string, std::string> savedStates{};   ///< By slot.
  Settings applied{};                                 ///< As of the last `apply`.
  SettingKeys appliedKeys{};
  SettingKeys previewedKeys{};  ///< Since the last `apply` or `revert`.
};

/// Fails only for what cannot be known before the bank has loaded.
using Action = std::function<std::optional<Failure>(Stage&)>;

struct Command {
  Action action;  ///< Empty for `end`.
  std::string text;
};

struct Step {
  double seconds = 0;
  std::size_t line = 0;
  Command command;
};

struct Script {
  std::string name;
  std::vector<Step> steps;  ///< In order of time, without the `end`.
  std::optional<double> endSeconds;
};

struct ParsedScript {
  std::optional<Script> script;  ///< Nothing after any error.
  std::vector<Problem> problems;
};

/// `name` names the script in problems. Ignores the locale.
[[nodiscard]] ParsedScript parseScript(std::string_view text, std::string_view name);

/// A line with no time in front, as typed at a terminal. Nothing for a blank line or a comment.
Result<std::optional<Command>> parseTypedLine(std::string_view line);

/// Gives the problem, with its place, if the step could not be carried out.
[[nodiscard]] std::optional<Problem> perform(const Script& script, const Step& step, Stage& stage);

}  // namespace segue::tool
