#include "segue/director/saved_state.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <climits>
#include <cmath>
#include <utility>

#include "segue/bank/field.hpp"
#include "segue/base/limits.hpp"
#include "segue/json/json_writer.hpp"

namespace segue {
namespace {

constexpr int kStateVersion = 1;
constexpr std::string_view kDocumentName = "restoreState";
constexpr std::array<std::string_view, 3> kOverrideNames{"none", "forScreen", "acrossScreens"};
constexpr double kMaxSeconds = 2.0 * kMaxAudioHours * 3600;  // An intro and a file.

bool isGiven(const Field& field) { return field.present() && !field.is(JsonType::null); }

std::string readText(const Field& field) {
  if (!field.is(JsonType::text)) field.reportExpected("text");
  return field.present() ? field.json().text : "";
}

template <typename Item>
std::vector<Item> readList(const Field& field, Item (*read)(const Field&)) {
  std::vector<Item> items;
  for (const Field& item : field.items()) items.push_back(read(item));
  return items;
}

template <typename Item>
ByName<Item> readByName(const Field& field, Item (*read)(const Field&)) {
  ByName<Item> items;
  for (const Field& member : field.members()) items[member.json().key] = read(member);
  return items;
}

template <typename Item>
std::optional<Item> readUnlessNull(const Field& field, Item (*read)(const Field&)) {
  return isGiven(field) ? std::optional(read(field)) : std::nullopt;
}

std::size_t readCount(const Field& field) { return static_cast<std::size_t>(field.count(0, INT_MAX / 2).value_or(0)); }

FactValue readFact(const Field& field) {
  if (field.is(JsonType::truth)) return field.json().truth;
  if (field.is(JsonType::number)) return field.json().number;
  return isGiven(field) ? FactValue(readText(field)) : FactValue();
}

Facts readFacts(const Field& field) { return readByName(field, readFact); }

SavedPlace readPlace(const Field& field) {
  if (!field.isObjectOf({"music", "track", "seconds", "delaySeconds"})) return {};
  return {readText(field.required("music")), readText(field.required("track")),
          field.required("seconds").number(0, kMaxSeconds).value_or(0),
          field.required("delaySeconds").number(0, kMaxSeconds).value_or(0)};
}

SavedMember readMember(const Field& field) {
  if (!field.isObjectOf({"index", "name"})) return {};
  return {readCount(field.required("index")), readText(field.required("name"))};
}

/// It is text, because a JSON number cannot hold 64 bits.
std::uint64_t readRandom(const Field& field) {
  const std::string digits = readText(field);
  std::uint64_t state = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), state);
  if (error != std::errc() || end != digits.data() + digits.size())
    field.reportExpected("the digits of a whole number");
  return state;
}

SavedPlaylist readPlaylist(const Field& field) {
  if (!field.isObjectOf({"random", "playedInRound", "turnsInRound", "last", "repeatsOfLast", "recent"})) return {};
  return {readRandom(field.required("random")),
          readList(field.required("playedInRound"), readMember),
          readCount(field.required("turnsInRound")),
          readUnlessNull(field.required("last"), readMember),
          static_cast<int>(readCount(field.required("repeatsOfLast"))),
          readList(field.required("recent"), readText)};
}

SavedChannel readChannel(const Field& field) {
  if (!field.isObjectOf({"music", "rulesMusic", "override", "once", "playing", "remembered", "playlists"})) return {};
  const auto override = field.required("override").choice<Override>(kOverrideNames);
  return {readText(field.required("music")),
          readUnlessNull(field.required("rulesMusic"), readText),
          override.value_or(Override::none),
          field.required("once").truth().value_or(false),
          readUnlessNull(field.required("playing"), readPlace),
          readList(field.required("remembered"), readPlace),
          readByName(field.required("playlists"), readPlaylist)};
}

SavedState readRoot(const Field& root) {
  const Field version = root.required("version");
  if (!version.is(JsonType::number) || version.json().number != kStateVersion)
    version.reportExpected("1, the only version that this Segue reads");
  if (!root.isObjectOf({"version", "facts", "channels"})) return {};
  return {readUnlessNull(root.required("facts"), readFacts), readByName(root.required("channels"), readChannel)};
}

std::optional<std::size_t> findMember(const SavedMember& saved, const std::vector<PlaylistMember>& members) {
  if (saved.index < members.size() && members[saved.index].play == saved.name) return saved.index;
  const auto found = std::ranges::find(members, saved.name, &PlaylistMember::play);
  return found != members.end() ? std::optional(static_cast<std::size_t>(found - members.begin())) : std::nullopt;
}

}  // namespace

static void writeFields(JsonWriter& json, const SavedPlace& place) {
  json.field("music", place.music);
  json.field("track", place.track);
  json.field("seconds", place.seconds);
  json.field("delaySeconds", place.delaySeconds);
}

static void writeFields(JsonWriter& json, const SavedMember& member) {
  json.field("index", member.index);
  json.field("name", member.name);
}

static void writeFields(JsonWriter& json, const SavedPlaylist& playlist) {
  json.field("random", std::to_string(playlist.random));
  json.field("playedInRound", playlist.playedInRound);
  json.field("turnsInRound", playlist.turnsInRound);
  json.field("last", playlist.last);
  json.field("repeatsOfLast", playlist.repeatsOfLast);
  json.field("recent", playlist.recentMembers);
}

static void writeFields(JsonWriter& json, const SavedChannel& channel) {
  json.field("music", channel.music);
  json.field("rulesMusic", channel.rulesMusic);
  json.field("override", kOverrideNames[static_cast<std::size_t>(channel.override)]);
  json.field("once", channel.once);
  json.field("playing", channel.playing);
  json.field("remembered", channel.remembered);
  json.field("playlists", channel.playlists);
}

static void writeFields(JsonWriter& json, const SavedState& state) {
  json.field("version", kStateVersion);
  json.field("facts", state.facts);
  json.field("channels", state.channels);
}

std::string writeState(const SavedState& state) {
  JsonWriter writer;
  writer.write(state);
  return writer.json();
}

Result<SavedState> readState(std::string_view text) {
  const Result<Json> json = parseJson(text, kDocumentName);
  if (!json) return json.failure();
  Document document{.name = kDocumentName, .text = text, .folder = {}};
  SavedState state = readRoot(Field(document, &*json, ""));
  if (!document.problems.empty()) return Failure{document.problems.front().message};
  return state;
}

ByName<SavedPlaylist> saveHistories(const ByName<PlaylistHistory>& histories, const TrackPicker& picker) {
  ByName<SavedPlaylist> all;
  for (const auto& [name, history] : histories) {
    const PlaylistDefinition* playlist = picker.playlist(name);
    if (playlist == nullptr) continue;
    SavedPlaylist& saved = all[name] = {.random = history.random.state(),
                                        .turnsInRound = history.turnsInRound,
                                        .repeatsOfLast = history.repeatsOfLast,
                                        .recentMembers = history.recentMembers};
    for (std::size_t index = 0; index < playlist->members.size(); ++index) {
      const SavedMember member{index, playlist->members[index].play};
      if (index < history.playedInRound.size() && history.playedInRound[index]) saved.playedInRound.push_back(member);
      if (index == history.lastIndex) saved.last = member;
    }
  }
  return all;
}

ByName<PlaylistHistory> restoreHistories(const ByName<SavedPlaylist>& saved, const TrackPicker& picker) {
  ByName<PlaylistHistory> histories;
  for (const auto& [name, each] : saved) {
    const PlaylistDefinition* playlist = picker.playlist(name);
    if (playlist == nullptr) continue;
    PlaylistHistory& history = histories[name] = {.random = Random(each.random),
                                                  .playedInRound = std::vector<bool>(playlist->members.size()),
                                                  .turnsInRound = each.turnsInRound,
                                                  .repeatsOfLast = each.repeatsOfLast,
                                                  .recentMembers = each.recentMembers};
    if (each.last) history.lastIndex = findMember(*each.last, playlist->members);
    for (const SavedMember& member : each.playedInRound) {
      if (const auto index = findMember(member, playlist->members)) history.playedInRound[*index] = true;
    }
  }
  return histories;
}

}  // namespace segue
