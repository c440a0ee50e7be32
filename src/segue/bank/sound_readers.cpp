#include "segue/bank/sound_readers.hpp"

#include <algorithm>
#include <cmath>

#include "segue/bank/rule_readers.hpp"
#include "segue/base/limits.hpp"
#include "segue/base/text.hpp"
#include "segue/settings/settings_json.hpp"

namespace segue {
namespace {

/// All that `soundDefaults` takes too.
std::vector<std::string_view> soundKeys() {
  return {"volume", "pitch", "cooldownMs", "maxVoices", "duckDb", "loop",  "pausesWithGame",
          "bus",    "load",  "at",         "entry",     "group",  "steal", "range"};
}

std::vector<std::string> readSoundFiles(const Field& sound) {
  const Field list = sound["files"];
  if (list.present() && sound["file"].present()) sound["file"].report(R"(give either "file" or "files", not both)");
  if (list.is(JsonType::list) && list.json().items.empty()) list.reportExpected("a list of paths");
  std::vector<std::string> files;
  for (const Field& item : list.present() ? list.items() : std::vector{sound.required("file")}) {
    if (auto file = item.path()) files.push_back(std::move(*file));
  }
  return files;
}

ByName<float> readDucks(const Field& field) {
  ByName<float> depths;
  const bool namesBuses = field.is(JsonType::object);
  for (const Field& bus : namesBuses ? field.members() : std::vector{field}) {
    const auto depth = bus.amount(kMinGainDb, -kMinGainDb);
    if (namesBuses && bus.json().key == kMasterBus) {
      bus.report("that would duck the sound itself; name the other buses");
    } else if (depth) {
      depths[namesBuses ? bus.json().key : std::string(kMusicBus)] = std::abs(*depth);
    }
  }
  return depths;
}

std::optional<Steal> readSteal(const Field& field) { return field.choice<Steal>({"oldest", "quietest", "none"}); }

std::optional<int> readMaxVoices(const Field& field) { return field.count(1, static_cast<int>(kMaxVoices)); }

void readSoundRange(const Field& field, SoundDefinition& sound) {
  constexpr float kFarthest = 1e9F;
  if (field.present() && !field.is(JsonType::list)) return field.reportExpected("two distances, such as [100, 600]");
  if (const auto range = field.interval(0, kFarthest, "[100, 600]")) std::tie(sound.nearRange, sound.farRange) = *range;
}

/// All but its files.
void readSoundKeys(const Field& field, SoundDefinition& sound) {
  sound.volume = field["volume"].amount(0, kMaxGain).value_or(sound.volume);
  if (const auto pitch = field["pitch"].interval(kMinPitch, kMaxPitch, "[0.9, 1.1]")) {
    std::tie(sound.minPitch, sound.maxPitch) = *pitch;
  }
  sound.cooldownMs = field["cooldownMs"].milliseconds().value_or(sound.cooldownMs);
  sound.maxVoices = readMaxVoices(field["maxVoices"]).value_or(sound.maxVoices);
  sound.duckDb = readDucks(field["duckDb"]);
  sound.loop = field["loop"].truth().value_or(sound.loop);
  sound.pausesWithGame = field["pausesWithGame"].truth().value_or(sound.pausesWithGame);
  sound.bus = field["bus"].name().value_or("");
  sound.load = field["load"].choice<SoundLoading>({"withBank", "onDemand"}).value_or(sound.load);
  sound.at = readAt(field["at"]).value_or(sound.at);
  sound.entry = field["entry"].point().value_or(sound.entry);
  if (sound.entry.isOnGrid()) {
    field["entry"].report("a sound has no beats of its own; give frames or seconds");
    sound.entry = {};
  }
  sound.group = field["group"].name().value_or("");
  sound.steal = readSteal(field["steal"]).value_or(sound.steal);
  readSoundRange(field["range"], sound);
  for (const Json& member : field.json().items) sound.givenKeys.insert(member.key);
}

}  // namespace

std::optional<SoundDefinition> readSound(const Field& field) {
  SoundDefinition sound;
  std::vector<std::string_view> keys = soundKeys();
  keys.insert(keys.begin(), {"file", "files"});
  if (field.is(JsonType::text)) {
    if (auto file = field.path()) sound.files.push_back(std::move(*file));
  } else if (field.isLongForm("a file's path or an object", keys)) {
    sound.files = readSoundFiles(field);
    readSoundKeys(field, sound);
  }
  if (sound.files.empty()) return std::nullopt;
  return sound;
}

SoundDefinition readSoundDefaults(const Field& field) {
  SoundDefinition defaults;
  if (field.isObjectOf(soundKeys())) readSoundKeys(field, defaults);
  return defaults;
}

std::optional<GroupDefinition> readGroup(const Field& field) {
  GroupDefinition group;
  const bool isShort = field.is(JsonType::number);
  if (!isShort && !field.isLongForm("a number of voices or an object", {"maxVoices", "steal"})) return std::nullopt;
  group.maxVoices = readMaxVoices(isShort ? field : field["maxVoices"]).value_or(group.maxVoices);
  group.steal = readSteal(field["steal"]).value_or(group.steal);
  return group;
}

std::vector<std::string> readBuses(const Field& field) {
  std::vector<std::string> buses;
  for (const Field& item : field.items()) {
    auto bus = item.name();
    if (!bus) continue;
    if (isBuiltInBus(*bus)) {
      item.report("the bus " + inQuotes(*bus) + " is built in, with " + *bus + "Volume; choose another name");
    } else if (std::ranges::find(buses, *bus) != buses.end()) {
      item.report("the bus " + inQuotes(*bus) + " is listed twice");
    } else if (buses.size() == kMaxExtraBuses) {
      item.report("more than the limit of " + std::to_string(kMaxExtraBuses) + " buses");
    } else {
      buses.push_back(std::move(*bus));
    }
  }
  return buses;
}

}  // namespace segue
