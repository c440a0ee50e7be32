#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "segue/export.h"

namespace segue {

/// `AudioService::render`'s output lags its events by this much: the limiter's look ahead.
inline constexpr int kRenderDelayFrames = 64;

enum class EventType : std::uint8_t {
  trackStarted,
  trackStopped,   ///< It is silent now, for whatever reason.
  trackHeld,      ///< A pause has faded it out.
  trackResumed,   ///< It goes on from where it was held.
  trackFinished,  ///< It played to its end; `trackStopped` follows.
  soundStarted,
  beat,
  bar,              ///< Comes just before the bar's first `beat`.
  settingsChanged,  ///< `settings` gives something new that the game did not ask for, since storage answered late.
  settingsSaved,    ///< What one `applySettings` changed is in storage.
};

/// The enumerator's own spelling, such as "trackStarted".
[[nodiscard]] SEGUE_API std::string_view nameOf(EventType type);

struct Event {
  EventType type = EventType::trackStarted;
  std::int64_t frame = 0;  ///< Output frames since the service opened.
  std::string track{};
  std::string sound{};
  std::optional<int> rule{};  ///< For `trackStarted`: the index of the channel's rule that chose it, from 0.
  int bar = 0;                ///< For `beat` and `bar`: the bar within the track, from 0.
  int beat = 0;               ///< For `beat`: the beat within the bar, from 0.
  std::string channel{};      ///< The track's. Empty for the game's music and the pause music.

  bool operator==(const Event&) const = default;
};

enum class Severity : std::uint8_t {
  warning,  ///< Segue did what was most likely meant.
  error,    ///< Something that was asked for is not happening.
};

struct Problem {
  Severity severity = Severity::error;
  std::string message{};  ///< One line that names the file or the name, and the cause.
};

}  // namespace segue
