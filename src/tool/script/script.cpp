#include "tool/script/script.hpp"

#include <algorithm>
#include <utility>

#include "segue/base/text.hpp"
#include "segue/json/source_text.hpp"
#include "tool/script/line_reader.hpp"
#include "tool/script/verbs.hpp"

namespace segue::tool {
namespace {

constexpr double kMaxScriptSeconds = 24 * 60 * 60;
constexpr std::size_t kMaxListedErrors = 20;

Problem problemAt(std::string_view name, std::size_t line, const std::string& cause, Severity severity) {
  return {severity, std::string(name) + ':' + std::to_string(line) + ": " + cause};
}

std::string_view takeLine(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  return line;
}

double readTime(LineReader& line, double earliest) {
  const std::string word = line.takeName("a time in seconds");
  const auto seconds = parseNumber(word);
  if (!seconds) {
    line.fail(
        findDecimalComma(word).value_or("a line starts with a time in seconds, such as 2.5, not " + inQuotes(word)));
  } else if (*seconds < 0 || *seconds > kMaxScriptSeconds) {
    line.fail("the time must be from 0 to the limit of " + formatNumber(kMaxScriptSeconds) + " seconds");
  } else if (*seconds < earliest) {
    line.fail("the time goes back from " + formatNumber(earliest) + " to " + formatNumber(*seconds));
  }
  return seconds.value_or(0);
}

}  // namespace

ParsedScript parseScript(std::string_view text, std::string_view name) {
  if (const auto wrong = findWrongEncoding(text)) {
    return {std::nullopt, {{Severity::error, std::string(name) + ": " + wrong->cause}}};
  }
  text = withoutByteOrderMark(text);
  Script script{std::string(name), {}, std::nullopt};
  std::vector<Problem> errors;
  std::vector<Problem> warnings;
  for (std::size_t number = 1; !text.empty() && errors.size() < kMaxListedErrors; ++number) {
    LineReader line(takeLine(text));
    if (line.atEnd()) continue;
    if (script.endSeconds) {
      warnings.push_back(problemAt(name, number, "lines after end are ignored", Severity::warning));
      break;
    }
    const double seconds = readTime(line, script.steps.empty() ? 0 : script.steps.back().seconds);
    Command command = line.failure() ? Command{} : readCommand(line);
    if (line.failure()) {
      errors.push_back(problemAt(name, number, line.failure()->cause, Severity::error));
    } else if (command.action) {
      script.steps.push_back({seconds, number, std::move(command)});
    } else {
      script.endSeconds = seconds;
    }
  }
  if (errors.empty() && script.steps.empty() && !script.endSeconds) {
    errors.push_back({Severity::error, script.name + ": the script is empty; a line looks like: 0 screen main_menu"});
  }
  if (!errors.empty()) return {std::nullopt, std::move(errors)};
  return {std::move(script), std::move(warnings)};
}

Result<std::optional<Command>> parseTypedLine(std::string_view line) {
  LineReader reader(withoutByteOrderMark(line));
  if (reader.atEnd()) return std::optional<Command>();
  std::optional<Command> command = readCommand(reader);
  if (reader.failure()) return *reader.failure();
  return command;
}

std::optional<Problem> perform(const Script& script, const Step& step, Stage& stage) {
  const std::optional<Failure> failure = step.command.action(stage);
  if (!failure) return std::nullopt;
  return problemAt(script.name, step.line, failure->cause, Severity::error);
}

}  // namespace segue::tool
