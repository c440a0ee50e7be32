// The player's settings.
#include <span>
#include <vector>

#include "segue/bindings/service.hpp"
#include "segue/bindings/table.hpp"

namespace segue {

static void writeFields(JsonWriter& json, const Settings& settings) {
  json.field("masterVolume", settings.masterVolume);
  json.field("musicVolume", settings.musicVolume);
  json.field("soundEffectsVolume", settings.soundEffectsVolume);
  json.field("muted", settings.muted);
  json.field("muteWhenUnfocused", settings.muteWhenUnfocused);
  json.field("mono", settings.mono);
  json.field("busVolumes", settings.busVolumes);
}

}  // namespace segue

namespace segue::bindings {
namespace {

SettingKeys namedKeys(const segue_settings& settings) {
  SettingKeys keys;
  if (settings.named == nullptr) return keys;
  for (const char* key : std::span(settings.named, settings.named_count)) keys.emplace(textOrEmpty(key));
  return keys;
}

segue_settings viewOf(const Settings& settings, const std::vector<segue_bus_volume>& buses) {
  return {.master_volume = settings.masterVolume,
          .music_volume = settings.musicVolume,
          .sound_effects_volume = settings.soundEffectsVolume,
          .muted = static_cast<int>(settings.muted),
          .mute_when_unfocused = static_cast<int>(settings.muteWhenUnfocused),
          .buses = buses.data(),
          .bus_count = buses.size(),
          .mono = static_cast<int>(settings.mono),
          .named = nullptr,
          .named_count = 0};
}

struct SettingsForC {
  Settings settings;
  std::vector<segue_bus_volume> buses;
  segue_settings view{};
};

/// The settings that are heard now, with the call's changes, go to `previewSettings` or `applySettings`.
template <void (AudioService::*kChange)(const Settings&, const SettingKeys&)>
void changeSettings(Call& call) {
  Settings settings = call.audio().settings();
  if (const auto named = readSettings(call, settings)) (call.audio().*kChange)(settings, *named);
}

}  // namespace

std::optional<SettingKeys> readSettings(Call& call, Settings& settings) {
  settings.masterVolume = call.number("masterVolume").value_or(settings.masterVolume);
  settings.musicVolume = call.number("musicVolume").value_or(settings.musicVolume);
  settings.soundEffectsVolume = call.number("soundEffectsVolume").value_or(settings.soundEffectsVolume);
  settings.muted = call.truth("muted").value_or(settings.muted);
  settings.muteWhenUnfocused = call.truth("muteWhenUnfocused").value_or(settings.muteWhenUnfocused);
  settings.mono = call.truth("mono").value_or(settings.mono);
  return call.readBusVolumes(settings);
}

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

Rows settingsRows() {
  static constexpr Row kRows[] = {
      {"previewSettings", "preview", "", changeSettings<&AudioService::previewSettings>},
      {"applySettings", "apply", "", changeSettings<&AudioService::applySettings>},
      {"revertSettings", "revert", "", [](Call& call) { call.audio().revertSettings(); }},
      {"settings", "", "", [](Call& call) { call.answer().write(call.audio().settings()); }},
  };
  return kRows;
}

}  // namespace segue::bindings

using namespace segue::bindings;

void segue_preview_settings(segue_service* service, const segue_settings* settings) {
  if (service == nullptr || settings == nullptr) return;
  service->audio.previewSettings(toSettings(*settings), namedKeys(*settings));
}

void segue_apply_settings(segue_service* service, const segue_settings* settings) {
  if (service == nullptr || settings == nullptr) return;
  service->audio.applySettings(toSettings(*settings), namedKeys(*settings));
}

void segue_revert_settings(segue_service* service) {
  if (service != nullptr) service->audio.revertSettings();
}

const segue_settings* segue_get_settings(segue_service* service) {
  if (service == nullptr) {
    static const segue_settings kDefaults = viewOf({}, {});
    return &kDefaults;
  }
  auto& answer = service->latestAnswer<SettingsForC>();
  answer.settings = service->audio.settings();
  answer.buses.clear();
  for (const auto& [bus, volume] : answer.settings.busVolumes) answer.buses.push_back({bus.c_str(), volume});
  answer.view = viewOf(answer.settings, answer.buses);
  return &answer.view;
}
