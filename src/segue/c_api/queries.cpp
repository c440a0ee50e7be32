#include "segue/c_api/service.hpp"

namespace {

static_assert(SEGUE_STATUS_NO_DEVICE == static_cast<int>(segue::Status::noDevice));
static_assert(SEGUE_CHOSEN_BY_PAUSE == static_cast<int>(segue::ChosenBy::pause));

segue_settings viewOf(const segue::Settings& settings, const std::vector<segue_bus_volume>& buses) {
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

segue_now_playing viewOf(const segue::NowPlaying& now) {
  return {.position_seconds = now.positionSeconds,
          .length_seconds = now.lengthSeconds,
          .loop_start_seconds = now.loopStartSeconds,
          .loop_end_seconds = now.loopEndSeconds,
          .bpm = now.bpm,
          .beat = now.beat,
          .track = now.track.c_str(),
          .playlist = now.playlist.c_str(),
          .reason = now.reason.c_str(),
          .held_track = now.heldTrack.c_str(),
          .pending_track = now.pendingTrack.c_str(),
          .chosen_by = static_cast<int>(now.chosenBy),
          .rule = now.rule.value_or(-1),
          .beats_per_bar = now.beatsPerBar,
          .paused = static_cast<int>(now.paused)};
}

}  // namespace

int segue_get_status(segue_service* service) {
  return service != nullptr ? static_cast<int>(service->audio.status()) : SEGUE_STATUS_NO_DEVICE;
}

const segue_settings* segue_get_settings(segue_service* service) {
  if (service == nullptr) {
    static const segue_settings kDefaults = viewOf({}, {});
    return &kDefaults;
  }
  service->settings = service->audio.settings();
  service->busViews.clear();
  for (const auto& [bus, volume] : service->settings.busVolumes) service->busViews.push_back({bus.c_str(), volume});
  service->settingsView = viewOf(service->settings, service->busViews);
  return &service->settingsView;
}

const segue_now_playing* segue_get_now_playing(segue_service* service) {
  if (service == nullptr) {
    static const segue::NowPlaying kSilence;
    static const segue_now_playing kSilenceView = viewOf(kSilence);
    return &kSilenceView;
  }
  service->nowPlaying = service->audio.nowPlaying();
  service->nowPlayingView = viewOf(service->nowPlaying);
  return &service->nowPlayingView;
}
