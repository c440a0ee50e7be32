#include "tool/render/settings_file.hpp"

#include "segue/settings/settings_json.hpp"
#include "system/files.hpp"
#include "system/settings_file.hpp"

namespace segue::tool {

Settings loadSettings(const std::string& path, const std::vector<std::string>& buses, Console& console) {
  const Result<std::optional<std::string>> text = readSettings(pathFromUtf8(path));
  if (!text) console.error(path + ": " + text.failure().cause + "; using the defaults");
  if (text && !*text) console.warn(path + ": no such file; using the defaults");
  const ParsedSettings parsed = parseSettings(text && *text ? **text : "{}", path, buses);
  console.report(parsed.problems);
  return parsed.settings;
}

void saveChanges(const std::string& path, const Settings& settings, const SettingKeys& keys, Console& console) {
  const std::optional<std::string> changes = describeChanges(settings, keys);
  if (!changes) return;
  const Result<std::filesystem::path> file = locateSettings({.settingsFile = path});
  const std::optional<Failure> failure = file ? saveSettings(*file, {*changes}).failure : file.failure();
  if (failure) console.error(path + ": not saved: " + failure->cause);
}

}  // namespace segue::tool
