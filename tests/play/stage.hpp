// A small game's bank, whose tracks can be told apart, and followed, in the samples.
#pragma once

#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "support/fake_platform.hpp"
#include "support/rig.hpp"

namespace segue::test {

using FrameList = std::vector<Frames>;
using enum EventType;

inline constexpr float kLevel = 0.5F;
inline constexpr float kTune = 0.125F;
inline constexpr float kBeep = 0.25F;

/// `left` and `right` are steady on one side each, so that the two sides of a crossfade can be read off.
inline Files stageFiles() {
  return {{"left.wav", wavOf(constant(kLevel, 0, ms(1000), kRate))},
          {"right.wav", wavOf(constant(0, kLevel, ms(1000), kRate))},
          {"count.wav", wavOf(counting(ms(2000), kRate))},
          {"tune.wav", wavOf(constant(0, kTune, ms(1000), kRate))},
          {"beep.wav", wavOf(constant(kBeep, ms(100), kRate))}};
}

/// Each screen plays the track of its name. `more` has further members, each after a comma.
inline std::string stageBank(const std::string& more = "") {
  return R"("tracks": {"left": "left.wav", "right": "right.wav", "count": "count.wav", "tune": "tune.wav"},
    "sounds": {"beep": "beep.wav"},
    "rules": [{"when": {"screen": "left"}, "play": "left"},
              {"when": {"screen": "right"}, "play": "right"},
              {"when": {"screen": "count"}, "play": "count"},
              {"when": {"screen": "victory"}, "stop": true, "sound": "beep"},
              {"when": {"screen": "rooms", "fight": true}, "play": "right"},
              {"when": {"screen": "rooms"}, "play": "left"}])" +
         more;
}

inline bool has(const std::string& text, const std::string& part) { return text.find(part) != std::string::npos; }

inline doctest::Approx about(double value) { return doctest::Approx(value).epsilon(1e-5); }

}  // namespace segue::test
