#include <cstdint>
#include <optional>
#include <span>

#include "segue/c_api/service.hpp"

struct segue_file {
  segue::Bytes bytes;
};

void segue_file_append(segue_file* file, const void* bytes, size_t size) {
  if (file == nullptr || bytes == nullptr) return;
  const auto* first = static_cast<const std::uint8_t*>(bytes);
  file->bytes.insert(file->bytes.end(), first, first + size);
}

namespace segue::c_api {
namespace {

static_assert(SEGUE_EVENT_SETTINGS_SAVED == static_cast<int>(EventType::settingsSaved));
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
                             .beat = event.beat};
      onEvent(user, &view);
    };
  }
  if (given.on_problem != nullptr) {
    options.onProblem = [onProblem = given.on_problem, user = given.user](const Problem& problem) {
      onProblem(user, static_cast<int>(problem.severity), problem.message.c_str());
    };
  }
}

}  // namespace

Settings toSettings(const segue_settings& settings) {
  Settings converted{.masterVolume = settings.master_volume,
                     .musicVolume = settings.music_volume,
                     .soundEffectsVolume = settings.sound_effects_volume,
                     .muted = settings.muted != 0,
                     .muteWhenUnfocused = settings.mute_when_unfocused != 0,
                     .mono = settings.mono != 0};
  if (settings.buses == nullptr) return converted;
  for (const segue_bus_volume& bus : std::span(settings.buses, settings.bus_count)) {
    if (bus.bus != nullptr) converted.busVolumes.insert_or_assign(bus.bus, bus.volume);
  }
  return converted;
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
  addCallbacks(converted, *options);
  return converted;
}

}  // namespace segue::c_api
