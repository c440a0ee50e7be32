#include "segue/bank/entry_readers.hpp"

#include <algorithm>
#include <cmath>

#include "segue/bank/rule_readers.hpp"
#include "segue/base/limits.hpp"
#include "segue/base/text.hpp"
#include "segue/settings/settings_json.hpp"

namespace segue {
namespace {

constexpr int kMaxBeatsPerBar = 64;
constexpr double kMaxFilePoint = 1e12;

std::optional<FilePoint> readFilePoint(const Field& field) {
  if (!field.present()) return std::nullopt;
  const Json& json = field.json();
  std::optional<double> value;
  if (field.is(JsonType::number) && json.number == std::floor(json.number)) value = json.number;
  if (json.text.ends_with('s')) value = parseNumber(std::string_view(json.text).substr(0, json.text.size() - 1));
  if (value && *value >= 0 && *value <= kMaxFilePoint) return FilePoint{*value, field.is(JsonType::text)};
  if (json.text.find(',') != std::string::npos) {
    field.report("a decimal comma; write a time with a point, such as \"32.15s\"");
  } else {
    field.reportExpected("a whole number of frames or a time such as \"32.15s\"");
  }
  return std::nullopt;
}

std::optional<LoopDefinition> readLoop(const Field& field) {
  const std::size_t problemsBefore = field.problemCount();
  if (!field.isObjectOf({"start", "end"})) return std::nullopt;
  const LoopDefinition loop{readFilePoint(field["start"]).value_or(FilePoint{}), readFilePoint(field["end"])};
  // Frames and seconds can be compared only once the file's rate is known.
  const bool comparable = loop.end && (loop.end->inSeconds == loop.start.inSeconds || loop.end->value == 0);
  if (comparable && loop.end->value <= loop.start.value) field["end"].report("must come after the loop's start");
  if (field.problemCount() != problemsBefore) return std::nullopt;
  return loop;
}

std::optional<StemDefinition> readLayer(const Field& field) {
  const std::size_t problemsBefore = field.problemCount();
  if (!field.isObjectOf({"file", "when", "fadeMs"})) return std::nullopt;
  Condition when = readCondition(field["when"], field.problemCount() != problemsBefore);
  const float fadeMs = field["fadeMs"].milliseconds().value_or(kDefaultFadeMs);
  auto file = field.required("file").path();
  if (!file) return std::nullopt;
  return StemDefinition{std::move(*file), std::move(when), fadeMs};
}

std::vector<StemDefinition> readStems(const Field& track) {
  std::vector<StemDefinition> stems;
  const std::vector<Field> layers = track["layers"].items();
  const Field ownFile = layers.empty() ? track.required("file") : track["file"];
  if (auto file = ownFile.path()) stems.push_back({std::move(*file), {}});
  for (const Field& layer : layers) {
    if (stems.size() == kMaxStems) {
      layer.report("more than the limit of " + std::to_string(kMaxStems) + " files in one track");
      break;
    }
    if (auto stem = readLayer(layer)) stems.push_back(std::move(*stem));
  }
  return stems;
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

void readPitch(const Field& field, SoundDefinition& sound) {
  const std::vector<Field> ends = field.oneOrMore();
  if (field.is(JsonType::list) && ends.size() != 2) {
    field.report("must be one number or two, such as [0.9, 1.1], with points and not decimal commas");
    return;
  }
  if (ends.empty()) return;
  const auto low = ends.front().amount(kMinPitch, kMaxPitch);
  const auto high = ends.size() == 2 ? ends.back().amount(kMinPitch, kMaxPitch) : low;
  if (!low || !high) return;
  sound.minPitch = std::min(*low, *high);
  sound.maxPitch = std::max(*low, *high);
}

/// All but its files.
void readSoundKeys(const Field& field, SoundDefinition& sound) {
  sound.volume = field["volume"].amount(0, kMaxGain).value_or(sound.volume);
  readPitch(field["pitch"], sound);
  sound.cooldownMs = field["cooldownMs"].milliseconds().value_or(sound.cooldownMs);
  sound.maxVoices = field["maxVoices"].count(1, static_cast<int>(kMaxVoices)).value_or(sound.maxVoices);
  sound.duckDb = std::abs(field["duckDb"].amount(kMinGainDb, -kMinGainDb).value_or(sound.duckDb));
  sound.loop = field["loop"].truth().value_or(sound.loop);
  sound.pausesWithGame = field["pausesWithGame"].truth().value_or(sound.pausesWithGame);
  sound.bus = field["bus"].name().value_or("");
  sound.load = field["load"].choice<SoundLoading>({"withBank", "onDemand"}).value_or(sound.load);
  for (const Json& member : field.json().items) sound.givenKeys.insert(member.key);
}

/// Whether the entry is an object with its keys checked; otherwise reports that it has neither of its forms.
bool isLongForm(const Field& field, std::string_view forms, std::initializer_list<std::string_view> keys) {
  if (field.is(JsonType::object)) return field.isObjectOf(keys);
  field.reportExpected(forms);
  return false;
}

}  // namespace

std::optional<TrackDefinition> readTrack(const Field& field) {
  TrackDefinition track;
  if (field.is(JsonType::text)) {
    if (auto file = field.path()) track.stems.push_back({std::move(*file), {}});
  } else if (isLongForm(field, "a file's path or an object",
                        {"file", "gainDb", "loop", "bpm", "beatsPerBar", "firstBeat", "layers"})) {
    track.stems = readStems(field);
    track.gainDb = field["gainDb"].amount(kMinGainDb, kMaxGainDb).value_or(track.gainDb);
    track.loop = readLoop(field["loop"]);
    track.bpm = field["bpm"].number(kMinBpm, kMaxBpm).value_or(track.bpm);
    track.beatsPerBar = field["beatsPerBar"].count(1, kMaxBeatsPerBar).value_or(track.beatsPerBar);
    track.firstBeat = readFilePoint(field["firstBeat"]).value_or(track.firstBeat);
  }
  if (track.stems.empty()) return std::nullopt;
  return track;
}

std::optional<PlaylistDefinition> readPlaylist(const Field& field) {
  const bool isShort = field.is(JsonType::list);
  if (!isShort && !isLongForm(field, "a list of tracks or an object", {"tracks", "order", "advance", "remember"})) {
    return std::nullopt;
  }
  PlaylistDefinition playlist;
  const Field tracks = isShort ? field : field.required("tracks");
  playlist.tracks = readNames(tracks.items());
  playlist.order = field["order"].choice<PlaylistOrder>({"shuffle", "sequence"}).value_or(playlist.order);
  playlist.advance = field["advance"].truth().value_or(playlist.advance);
  playlist.remember = field["remember"].truth().value_or(playlist.remember);
  if (!tracks.is(JsonType::list)) return std::nullopt;
  return playlist;
}

std::optional<SoundDefinition> readSound(const Field& field) {
  SoundDefinition sound;
  if (field.is(JsonType::text)) {
    if (auto file = field.path()) sound.files.push_back(std::move(*file));
  } else if (isLongForm(field, "a file's path or an object",
                        {"file", "files", "volume", "pitch", "cooldownMs", "maxVoices", "duckDb", "loop",
                         "pausesWithGame", "bus", "load"})) {
    sound.files = readSoundFiles(field);
    readSoundKeys(field, sound);
  }
  if (sound.files.empty()) return std::nullopt;
  return sound;
}

SoundDefinition readSoundDefaults(const Field& field) {
  SoundDefinition defaults;
  if (field.isObjectOf(
          {"volume", "pitch", "cooldownMs", "maxVoices", "duckDb", "loop", "pausesWithGame", "bus", "load"})) {
    readSoundKeys(field, defaults);
  }
  return defaults;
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
