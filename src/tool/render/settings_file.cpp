#include "tool/render/settings_file.hpp"

#include "platform-native/files.hpp"
#include "segue/settings/settings_json.hpp"
#include "tool/io/inputs.hpp"
#include "tool/io/output_file.hpp"

namespace segue::tool {
namespace {

bool isMissing(const std::string& path) {
  std::error_code error;
  return !std::filesystem::exists(pathFromUtf8(path), error) && !error;
}

}  // namespace

Settings loadSettings(const std::string& path, const std::vector<std::string>& buses, Console& console) {
  const Result<std::string> text = readText(path);
  if (!text) {
    console.report(
        {isMissing(path) ? Severity::warning : Severity::error, text.failure().cause + "; using the defaults"});
  }
  const ParsedSettings parsed = parseSettings(text ? *text : "{}", path, buses);
  console.report(parsed.problems);
  return parsed.settings;
}

void saveSettings(const std::string& path, const Settings& before, const Settings& after, Console& console) {
  const std::optional<std::string> changes = describeChanges(before, after);
  if (!changes) return;
  const Result<std::string> stored = readText(path);
  if (!stored && !isMissing(path)) {
    console.error(stored.failure().cause + "; the settings are not saved");
    return;
  }
  const MergedSettings merged = mergeSettings(stored ? std::optional(*stored) : std::nullopt, *changes);
  if (merged.storedWasDamaged && !writeWholeFile(path + ".bad", *stored, console)) return;
  writeWholeFile(path, merged.json, console);
}

}  // namespace segue::tool
