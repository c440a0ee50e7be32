#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <vector>

#include "segue/segue.h"
#include "support/signals.hpp"

// c99_game.c has these.
extern "C" void enter_fight_from_c(segue_service* audio);
extern "C" segue_sound play_note_from_c(segue_service* audio, const char* sound, double beat);
extern "C" void cut_to_from_c(segue_service* audio, const char* music);

namespace segue::test::c_api {

inline constexpr int kRate = 8000;
inline constexpr std::string_view kBank = R"({
  "version": 1, "musicLevel": 1, "buses": ["voice"],
  "tracks": {"low": {"file": "low.wav", "bpm": 240, "beatsPerBar": 2, "loop": {"start": 4000}}, "high": "high.wav"},
  "playlists": {"both": {"tracks": ["low", "high"], "order": "sequence"}},
  "sounds": {"tick": "tick.wav", "line": {"file": "tick.wav", "bus": "voice"},
             "wind": {"file": "tick.wav", "loop": true}},
  "rules": [
    {"when": {"screen": "menu"}, "play": "both"},
    {"when": {"room": "elite", "health": {"max": 0.3}, "danger": true, "cleared": null}, "play": "high"},
    {"when": {"screen": "battle"}, "play": "low"}
  ],
  "transitions": [{"fadeMs": 50}],
  "buttons": {"sound": "tick", "screens": ["library"]}
})";

/// A game that reads its files from memory, and writes down what the callbacks tell it.
struct CGame {
  CGame() {
    options.bank = "audio.json";
    options.user = this;
    options.read = [](void* user, const char* path, segue_file* file) {
      const auto& all = static_cast<CGame*>(user)->files;
      const auto found = all.find(path);
      if (found == all.end()) return 0;
      segue_file_append(file, found->second.data(), 10);
      segue_file_append(file, found->second.data() + 10, found->second.size() - 10);
      return 1;
    };
    options.on_event = [](void* user, const segue_event* event) {
      static_cast<CGame*>(user)->events.push_back(std::to_string(event->frame) + " " + std::to_string(event->type) +
                                                  " " + event->name + " " + event->track + event->sound + " " +
                                                  std::to_string(event->rule) + " " + std::to_string(event->bar) + "." +
                                                  std::to_string(event->beat));
    };
    options.on_problem = [](void* user, int severity, const char* message) {
      static_cast<CGame*>(user)->problems += (severity == SEGUE_ERROR ? "error: " : "warning: ") + std::string(message);
    };
    reopen();
  }
  ~CGame() {
    segue_update(audio);
    segue_close(audio);
  }

  void reopen() {
    segue_close(audio);
    audio = segue_open_offline(&options, kRate);
  }

  /// The last frame of that time.
  std::array<float, 2> frameAfter(int ms) const {
    std::vector<float> samples(static_cast<std::size_t>(2 * ms * kRate / 1000));
    segue_render(audio, samples.data(), samples.size() / 2);
    segue_update(audio);
    return {samples[samples.size() - 2], samples.back()};
  }
  float levelAfter(int ms) const { return frameAfter(ms)[0]; }
  [[nodiscard]] bool heard(const std::string& event) const { return std::ranges::count(events, event) == 1; }

  std::map<std::string, Bytes> files{{"audio.json", Bytes(kBank.begin(), kBank.end())},
                                     {"low.wav", wavOf(constant(0.25F, kRate, kRate))},
                                     {"high.wav", wavOf(constant(0.5F, kRate, kRate))},
                                     {"tick.wav", wavOf(constant(0.125F, kRate / 2, kRate))}};
  segue_options options{};
  segue_service* audio = nullptr;
  std::vector<std::string> events;
  std::string problems;
};

}  // namespace segue::test::c_api
