#include "segue/settings/settings_json.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "segue/base/text.hpp"
#include "segue/json/json.hpp"
#include "segue/json/source_text.hpp"
#include "segue/settings/json_edit.hpp"

namespace segue {
namespace {

constexpr std::array<std::pair<std::string_view, float Settings::*>, 3> kBuiltInBuses{{
    {"master", &Settings::masterVolume},
    {"music", &Settings::musicVolume},
    {"soundEffects", &Settings::soundEffectsVolume},
}};

constexpr std::array<std::pair<std::string_view, bool Settings::*>, 3> kSwitches{{
    {"muted", &Settings::muted},
    {"muteWhenUnfocused", &Settings::muteWhenUnfocused},
    {"mono", &Settings::mono},
}};

constexpr std::string_view kDefaultText = R"({
  "masterVolume": 1.0,
  "musicVolume": 1.0,
  "soundEffectsVolume": 1.0,
  "muted": false,
  "muteWhenUnfocused": false,
  "mono": false
}
)";

constexpr std::string_view kVolumeSuffix = "Volume";

std::string volumeKey(std::string_view bus) { return std::string(bus).append(kVolumeSuffix); }

/// With a point even when it is whole, for games whose own JSON reader tells 1 from 1.0.
std::string volumeText(float volume) {
  const double number = asWritten(std::clamp(volume, 0.0F, 1.0F));
  return formatNumber(number) + (number == std::floor(number) ? ".0" : "");
}

/// One of Segue's keys, and its value. A switch's is 0 or 1.
struct Member {
  std::string key;
  float value = 0;
  bool isSwitch = false;

  bool operator==(const Member&) const = default;
};

std::vector<Member> membersOf(const Settings& settings) {
  std::vector<Member> members;
  members.reserve(kBuiltInBuses.size() + kSwitches.size() + settings.busVolumes.size());
  for (const auto& [bus, volume] : kBuiltInBuses) members.push_back({volumeKey(bus), settings.*volume});
  for (const auto& [key, on] : kSwitches) members.push_back({std::string(key), settings.*on ? 1.0F : 0.0F, true});
  for (const auto& [bus, volume] : settings.busVolumes) {
    if (!isBuiltInBus(bus)) members.push_back({volumeKey(bus), volume});
  }
  return members;
}

/// A game may write its own text in any encoding. Segue never needs that text, so for parsing it is blanked out, byte
/// for byte, which keeps every offset true of the real file.
std::string withOnlyUtf8(std::string_view text) {
  std::string masked(text);
  const auto isAscii = [](char letter) { return static_cast<unsigned char>(letter) < 0x80; };
  for (auto end = masked.begin(); end != masked.end();) {
    const auto begin = std::find_if_not(end, masked.end(), isAscii);
    end = std::find_if(begin, masked.end(), isAscii);
    if (begin != end && !isUtf8({begin, end})) std::fill(begin, end, '?');
  }
  return masked;
}

Result<Json> parseObject(std::string_view text, std::string_view name) {
  // The parser checks this too, but by then the mark of a UTF-16 file would have been blanked out.
  if (const auto wrong = findWrongEncoding(text)) return Failure{std::string(name) + ": " + wrong->cause};
  Result<Json> json = parseJson(withOnlyUtf8(text), name);
  if (!json || json->type == JsonType::object) return json;
  return Failure{describePlace(name, text, json->begin) + ": must be an object, not " + describe(*json)};
}

class SettingsReader {
 public:
  SettingsReader(std::string_view text, std::string_view name, const Json& object, std::vector<Problem>& problems)
      : text_(text), name_(name), object_(object), problems_(problems) {}

  void readVolume(std::string_view bus, float& volume) {
    const Json* value = find(volumeKey(bus), JsonType::number, "a number from 0 to 1");
    if (value == nullptr) return;
    const double clamped = std::clamp(value->number, 0.0, 1.0);
    if (clamped != value->number) warn(*value, describe(*value) + " is out of range; using " + formatNumber(clamped));
    volume = static_cast<float>(clamped);
  }

  void readSwitch(std::string_view key, bool& on) {
    if (const Json* value = find(key, JsonType::truth, "true or false")) on = value->truth;
  }

 private:
  const Json* find(std::string_view key, JsonType type, const std::string& expected) {
    const Json* value = object_.find(key);
    if (value == nullptr) return nullptr;
    if (std::ranges::count(object_.items, key, &Json::key) > 1) warn(*value, "duplicate key; only the last one counts");
    if (value->type == type) return value;
    warn(*value, "must be " + expected + ", not " + describe(*value) + "; using the default");
    return nullptr;
  }

  void warn(const Json& value, const std::string& cause) {
    problems_.push_back({Severity::warning, describePlace(name_, text_, value.begin) + ": " + value.key + ": " + cause,
                         ProblemCode::settings, "", std::string(name_)});
  }

  std::string_view text_;
  std::string_view name_;
  const Json& object_;
  std::vector<Problem>& problems_;
};

}  // namespace

bool isBuiltInBus(std::string_view bus) {
  return std::ranges::any_of(kBuiltInBuses, [&](const auto& builtIn) { return builtIn.first == bus; });
}

ParsedSettings parseSettings(std::string_view json, std::string_view name, const std::vector<std::string>& buses) {
  ParsedSettings parsed;
  Settings& settings = parsed.settings;
  for (const std::string& bus : buses) settings.busVolumes[bus] = 1;
  const Result<Json> object = parseObject(json, name);
  if (!object) {
    parsed.damaged = true;
    parsed.problems.push_back({Severity::error, object.failure().cause, ProblemCode::settings, "", std::string(name)});
    return parsed;
  }
  SettingsReader reader(json, name, *object, parsed.problems);
  for (const auto& [bus, volume] : kBuiltInBuses) reader.readVolume(bus, settings.*volume);
  for (const auto& [key, on] : kSwitches) reader.readSwitch(key, settings.*on);
  for (auto& [bus, volume] : settings.busVolumes) reader.readVolume(bus, volume);
  for (const Json& member : object->items) {
    const bool isVolume = member.type == JsonType::number && member.number >= 0 && member.number <= 1;
    if (!isVolume || !member.key.ends_with(kVolumeSuffix)) continue;
    const std::string bus = member.key.substr(0, member.key.size() - kVolumeSuffix.size());
    if (!isBuiltInBus(bus) && !settings.busVolumes.contains(bus))
      parsed.otherVolumes[bus] = static_cast<float>(member.number);
  }
  return parsed;
}

SettingKeys keysOf(const Settings& settings) {
  SettingKeys keys;
  for (const Member& member : membersOf(settings)) keys.insert(member.key);
  return keys;
}

SettingKeys keysThatDiffer(const Settings& before, const Settings& after) {
  const std::vector<Member> old = membersOf(before);
  SettingKeys keys;
  for (const Member& member : membersOf(after)) {
    if (std::ranges::find(old, member) == old.end()) keys.insert(member.key);
  }
  return keys;
}

std::optional<std::string> describeChanges(const Settings& settings, const SettingKeys& keys) {
  std::string members;
  for (const auto& [key, value, isSwitch] : membersOf(settings)) {
    // A key that is not UTF-8 could never be found again.
    if (!keys.contains(key) || std::isnan(value) || !isUtf8(key)) continue;
    const char* truth = value != 0 ? "true" : "false";
    members += (members.empty() ? "" : ", ") + toJsonString(key) + ": " + (isSwitch ? truth : volumeText(value));
  }
  if (members.empty()) return std::nullopt;
  return '{' + members + '}';
}

MergedSettings mergeSettings(const std::optional<std::string>& stored, std::string_view changes) {
  const bool usable = stored && parseObject(*stored, "");
  MergedSettings merged{usable ? *stored : std::string(kDefaultText), stored && !usable};
  const Result<Json> changed = parseObject(changes, "");
  if (!changed) return merged;
  for (const Json& change : changed->items) {
    const Result<Json> object = parseObject(merged.json, "");
    if (!object) break;
    const std::string_view value = changes.substr(change.begin, change.end - change.begin);
    merged.json = withMember(std::move(merged.json), *object, change.key, value);
  }
  return merged;
}

}  // namespace segue
