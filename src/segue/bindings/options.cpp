// The options of opening, and what their callbacks are given: events and problems.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>

#include "segue/bindings/service.hpp"

struct segue_file {
  segue::Bytes bytes;
};

void segue_file_append(segue_file* file, const void* bytes, size_t size) {
  if (file == nullptr || bytes == nullptr) return;
  const auto* first = static_cast<const std::uint8_t*>(bytes);
  file->bytes.insert(file->bytes.end(), first, first + size);
}

namespace segue {

void writeFields(JsonWriter& json, const Event& event) {
  json.field("type", nameOf(event.type));
  json.field("frame", event.frame);
  json.field("track", event.track);
  json.field("sound", event.sound);
  json.field("rule", event.rule);
  json.field("bar", event.bar);
  json.field("beat", event.beat);
  json.field("channel", event.channel);
  json.field("marker", event.marker);
  json.field("id", event.id);
  json.field("reason", nameOf(event.reason));
}

void writeFields(JsonWriter& json, const Problem& problem) {
  json.field("severity", problem.severity == Severity::error ? "error" : "warning");
  json.field("code", nameOf(problem.code));
  json.field("message", problem.message);
  json.field("name", problem.name);
  json.field("path", problem.path);
}

}  // namespace segue

namespace segue::bindings {
namespace {

static_assert(SEGUE_EVENT_SOUND_FINISHED == static_cast<int>(EventType::soundFinished));
static_assert(SEGUE_SOUND_DROPPED == static_cast<int>(FinishReason::dropped));
static_assert(SEGUE_PROBLEM_TOO_MANY == static_cast<int>(ProblemCode::tooMany));
static_assert(SEGUE_ERROR == static_cast<int>(Severity::error));

void addCallbacks(Options& options, const segue_options& given) {
  if (given.read != nullptr) {
    options.read = [read = given.read, user = given.user](const std::string& path) -> std::optional<Bytes> {
      segue_file file;
      if (read(user, path.c_str(), &file) == 0) return std::nullopt;
      return std::move(file.bytes);
    };
  }
  if (given.on_event != nullptr) {
    options.onEvent = [onEvent = given.on_event, user = given.user](const Event& event) {
      const std::string name(nameOf(event.type));
      const segue_event view{.frame = event.frame,
                             .type = static_cast<int>(event.type),
                             .name = name.c_str(),
                             .track = event.track.c_str(),
                             .sound = event.sound.c_str(),
                             .rule = event.rule.value_or(-1),
                             .bar = event.bar,
                             .beat = event.beat,
                             .channel = event.channel.c_str(),
                             .marker = event.marker.c_str(),
                             .id = event.id,
                             .reason = static_cast<int>(event.reason)};
      onEvent(user, &view);
    };
  }
  if (given.on_problem != nullptr || given.on_problem_details != nullptr) {
    options.onProblem = [onMessage = given.on_problem, onDetails = given.on_problem_details,
                         user = given.user](const Problem& problem) {
      const segue_problem view{.severity = static_cast<int>(problem.severity),
                               .code = static_cast<int>(problem.code),
                               .message = problem.message.c_str(),
                               .name = problem.name.c_str(),
                               .path = problem.path.c_str()};
      onDetails != nullptr ? onDetails(user, &view) : onMessage(user, view.severity, view.message);
    };
  }
}

/// The whole part, wrapped into 64 bits.
std::uint64_t toSeed(double number) {
  const auto size = static_cast<std::uint64_t>(std::isfinite(number) ? std::fmod(std::abs(number), 0x1p64) : 0);
  return number < 0 ? 0 - size : size;
}

std::optional<std::size_t> readBytes(Call& call, std::string_view key) {
  constexpr double kMostBytes = std::numeric_limits<std::int32_t>::max();
  const std::optional<double> bytes = call.preciseNumber(key);
  if (!bytes || std::isnan(*bytes)) return std::nullopt;
  return static_cast<std::size_t>(std::clamp(*bytes, 1.0, kMostBytes));
}

}  // namespace

Options readOptions(Call& call) {
  Options options{.bank = call.text("bank").value_or(""),
                  .game = call.text("game").value_or(""),
                  .useWorklet = call.truth("useWorklet").value_or(true),
                  .audioSession = call.text("audioSession").value_or("")};
  if (const auto seed = call.preciseNumber("seed")) options.seed = toSeed(*seed);
  options.trackCacheBytes = readBytes(call, "trackCacheBytes").value_or(options.trackCacheBytes);
  options.soundCacheBytes = readBytes(call, "soundCacheBytes").value_or(options.soundCacheBytes);
  return options;
}

Options toOptions(const segue_options* options) {
  if (options == nullptr) return {};
  Options converted{.bank = textOrEmpty(options->bank),
                    .game = textOrEmpty(options->game),
                    .settingsFile = textOrEmpty(options->settings_file),
                    .hotReload = options->no_hot_reload == 0,
                    .useWorklet = options->no_worklet == 0,
                    .audioSession = textOrEmpty(options->audio_session)};
  if (options->settings != nullptr) converted.settings = toSettings(*options->settings);
  if (options->has_seed != 0 || options->seed != 0) converted.seed = options->seed;
  if (options->track_cache_bytes != 0) converted.trackCacheBytes = options->track_cache_bytes;
  if (options->sound_cache_bytes != 0) converted.soundCacheBytes = options->sound_cache_bytes;
  addCallbacks(converted, *options);
  return converted;
}

}  // namespace segue::bindings
