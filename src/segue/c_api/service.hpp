// What lies behind the C API's handle.
#pragma once

#include <cstddef>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "segue/audio_service.hpp"
#include "segue/options.hpp"
#include "segue/segue.h"

namespace segue::c_api {

/// Numbers for sound handles, so that C never has one to free.
class SoundNumbers {
 public:
  segue_sound add(SoundHandle handle);
  /// A handle that does nothing, if the number is stale or was never given.
  [[nodiscard]] SoundHandle find(segue_sound number) const;

 private:
  std::unordered_map<segue_sound, SoundHandle> handles_;
  segue_sound last_ = 0;
  std::size_t sweepAtSize_ = 0;
};

/// Null gives the defaults.
[[nodiscard]] Options toOptions(const segue_options* options);
[[nodiscard]] Settings toSettings(const segue_settings& settings);

[[nodiscard]] inline const char* textOrEmpty(const char* text) { return text != nullptr ? text : ""; }

}  // namespace segue::c_api

struct segue_service {
  explicit segue_service(segue::AudioService service) : audio(std::move(service)) {}

  segue::AudioService audio;
  segue::c_api::SoundNumbers sounds;

  // The latest answers to queries, which the C structs point into.
  segue::Settings settings;
  std::vector<segue_bus_volume> busViews;
  segue_settings settingsView{};
  segue::NowPlaying nowPlaying;
  segue_now_playing nowPlayingView{};
  std::string inspectionJson;
};
