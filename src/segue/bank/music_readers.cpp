#include "segue/bank/music_readers.hpp"

#include <algorithm>
#include <utility>

#include "segue/bank/mix_readers.hpp"
#include "segue/bank/rule_readers.hpp"
#include "segue/base/limits.hpp"

namespace segue {
namespace {

constexpr int kMaxBeatsPerBar = 64;
constexpr int kMaxRepeats = 1000;
constexpr int kMaxAvoided = 1000;
constexpr float kMinWeight = 0.001F;
constexpr float kMaxWeight = 1e6F;

std::optional<LoopDefinition> readLoop(const Field& field) {
  const std::size_t problemsBefore = field.problemCount();
  if (!field.isObjectOf({"start", "end"})) return std::nullopt;
  const LoopDefinition loop{field["start"].point().value_or(FilePoint{}), field["end"].point()};
  // Points in different units can be compared only once the file's rate is known.
  const bool comparable =
      loop.end && (loop.end->unit == loop.start.unit || (loop.end->value == 0 && !loop.end->isOnGrid()));
  if (comparable && loop.end->value <= loop.start.value) field["end"].report("must come after the loop's start");
  if (field.problemCount() != problemsBefore) return std::nullopt;
  return loop;
}

std::optional<StemDefinition> readLayer(const Field& field) {
  const std::size_t problemsBefore = field.problemCount();
  if (!field.isObjectOf({"file", "when", "fadeMs", "intro", "at", "volume", "gainDb"})) return std::nullopt;
  StemDefinition stem{.file = {}, .when = readCondition(field["when"], field.problemCount() != problemsBefore)};
  stem.fadeMs = field["fadeMs"].milliseconds().value_or(stem.fadeMs);
  stem.intro = field["intro"].path().value_or("");
  stem.at = readAt(field["at"]).value_or(stem.at);
  stem.gainDb = field["gainDb"].amount(kMinGainDb, kMaxGainDb).value_or(stem.gainDb);
  stem.volume = readCurve(field["volume"], MixKey::volume).value_or(stem.volume);
  if (stem.at != At::now && stem.when.empty() && stem.volume.points.empty())
    field["at"].warn(R"(it has no effect on a layer with no "when" and no curve)");
  auto file = field.required("file").path();
  if (!file) return std::nullopt;
  stem.file = std::move(*file);
  return stem;
}

std::vector<StemDefinition> readStems(const Field& track) {
  std::vector<StemDefinition> stems;
  const std::vector<Field> layers = track["layers"].items();
  const Field ownFile = layers.empty() ? track.required("file") : track["file"];
  if (auto file = ownFile.path()) {
    stems.push_back({.file = std::move(*file), .when = {}, .intro = track["intro"].path().value_or("")});
  } else if (!layers.empty()) {
    track["intro"].report(R"(it plays before the track's own "file", and there is none; give it to a layer)");
  }
  for (const Field& layer : layers) {
    if (stems.size() == kMaxStems) {
      layer.report("more than the limit of " + std::to_string(kMaxStems) + " files in one track");
      break;
    }
    if (auto stem = readLayer(layer)) stems.push_back(std::move(*stem));
  }
  return stems;
}

ByName<FilePoint> readMarkers(const Field& field) {
  ByName<FilePoint> markers;
  for (const Field& marker : field.members()) {
    const std::string& name = marker.json().key;
    if (name.empty() || name == kSamePosition) {
      marker.report(R"(a marker's name cannot be empty, or "samePosition")");
    } else if (markers.size() == kMaxMarkers) {
      marker.report("more than the limit of " + std::to_string(kMaxMarkers) + " markers in one track");
      break;
    } else if (const auto point = marker.point()) {
      markers.emplace(name, *point);
    }
  }
  return markers;
}

std::optional<PlaylistMember> readMember(const Field& field, PlaylistOrder order) {
  PlaylistMember member;
  const bool isLong = field.is(JsonType::object) && field.isObjectOf({"play", "weight", "repeat"});
  member.weight = field["weight"].amount(kMinWeight, kMaxWeight).value_or(member.weight);
  member.repeat = field["repeat"].count(1, kMaxRepeats).value_or(member.repeat);
  if (order != PlaylistOrder::random) field["weight"].warn(R"(it has no effect without "order": "random")");
  auto name = (isLong ? field.required("play") : field).name();
  if (!name) return std::nullopt;
  member.play = std::move(*name);
  return member;
}

/// What lies between its tracks.
void readJoins(const Field& field, PlaylistDefinition& playlist) {
  if (const auto gap = field["gapMs"].interval(0, kMaxDurationMs, "[30000, 90000]")) {
    std::tie(playlist.minGapMs, playlist.maxGapMs) = *gap;
  }
  playlist.crossfadeMs = field["crossfadeMs"].milliseconds().value_or(playlist.crossfadeMs);
  if (playlist.maxGapMs > 0 && playlist.crossfadeMs > 0) {
    field["crossfadeMs"].report(R"(give either "gapMs" or "crossfadeMs", not both)");
    playlist.crossfadeMs = 0;
  }
  if (playlist.advance) return;
  for (const char* key : {"gapMs", "crossfadeMs"}) field[key].warn(R"(it has no effect without "advance": true)");
}

}  // namespace

std::optional<TrackDefinition> readTrack(const Field& field) {
  TrackDefinition track;
  if (field.is(JsonType::text)) {
    if (auto file = field.path()) track.stems.push_back({std::move(*file), {}});
  } else if (field.isLongForm("a file's path or an object",
                              {"file", "gainDb", "loop", "bpm", "beatsPerBar", "firstBeat", "layers", "intro", "entry",
                               "exit", "markers"})) {
    track.stems = readStems(field);
    track.gainDb = field["gainDb"].amount(kMinGainDb, kMaxGainDb).value_or(track.gainDb);
    track.loop = readLoop(field["loop"]);
    track.bpm = field["bpm"].number(kMinBpm, kMaxBpm).value_or(track.bpm);
    track.beatsPerBar = field["beatsPerBar"].count(1, kMaxBeatsPerBar).value_or(track.beatsPerBar);
    track.firstBeat = field["firstBeat"].point();
    track.entry = field["entry"].point().value_or(track.entry);
    track.exit = field["exit"].point();
    track.markers = readMarkers(field["markers"]);
  }
  if (track.stems.empty()) return std::nullopt;
  return track;
}

std::optional<PlaylistDefinition> readPlaylist(const Field& field) {
  const bool isShort = field.is(JsonType::list);
  if (!isShort && !field.isLongForm("a list of tracks or an object",
                                    {"tracks", "order", "advance", "remember", "avoidLast", "gapMs", "crossfadeMs"})) {
    return std::nullopt;
  }
  PlaylistDefinition playlist;
  const Field tracks = isShort ? field : field.required("tracks");
  playlist.order = field["order"].choice<PlaylistOrder>({"shuffle", "sequence", "random"}).value_or(playlist.order);
  for (const Field& item : tracks.items()) {
    if (auto member = readMember(item, playlist.order)) playlist.members.push_back(std::move(*member));
  }
  playlist.advance = field["advance"].truth().value_or(playlist.advance);
  playlist.remember = field["remember"].truth().value_or(playlist.remember);
  playlist.avoidLast = field["avoidLast"].count(0, kMaxAvoided).value_or(playlist.avoidLast);
  if (playlist.order != PlaylistOrder::random) field["avoidLast"].warn(R"(it has no effect without "order": "random")");
  readJoins(field, playlist);
  if (!tracks.is(JsonType::list)) return std::nullopt;
  return playlist;
}

}  // namespace segue
