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
  trackFinished,  ///< It played to its end or its `exit`. `trackStopped` follows, after any tail.
  soundStarted,
  beat,
  bar,              ///< Comes just before the bar's first `beat`.
  settingsChanged,  ///< `settings` gives something new that the game did not ask for, since storage answered late.
  settingsSaved,    ///< What one `applySettings` changed is in storage.
  loaded,  ///< All the files of a name that was given to `preload` are there. It is the `track` or the `sound`.
  marker,
  soundFinished,  ///< One follows each `playSound`, whether the sound started or not.
};

/// How a sound came to its end.
enum class FinishReason : std::uint8_t {
  none,     ///< The event is of another type.
  ended,    ///< It played to its end.
  stopped,  ///< The game stopped it, or its rule or its screen was left.
  stolen,   ///< A newer one took its voice.
  dropped,  ///< It never started, and was not stopped.
};

/// The enumerator's own spelling, such as "stolen". Empty for `none`.
[[nodiscard]] SEGUE_API std::string_view nameOf(FinishReason reason);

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
  std::string marker{};       ///< For `marker`: its name.
  std::uint32_t id = 0;       ///< For `soundStarted` and `soundFinished`: the `id` of the sound's handle.
  FinishReason reason = FinishReason::none;

  bool operator==(const Event&) const = default;
};

enum class Severity : std::uint8_t {
  warning,  ///< Segue did what was most likely meant.
  error,    ///< Something that was asked for is not happening.
};

/// What kind of thing went wrong. Unlike a message's wording, these do not change between releases.
enum class ProblemCode : std::uint8_t {
  badCall,         ///< A call or an option has a value that cannot be used.
  badBank,         ///< The bank or a fragment has a mistake.
  unknownName,     ///< A track, playlist, sound, bus, channel or setting.
  unreadableFile,  ///< It is missing, too large, or cannot be read.
  badFile,         ///< It is not audio that can be played, or is damaged.
  network,         ///< A download has failed or stalled, and is being tried again.
  notLoaded,       ///< A sound was dropped, because its file had not loaded.
  settings,        ///< They could not be read or saved.
  output,          ///< There is no sound device, or it has failed.
  tooMany,         ///< A limit was passed: of effects, or of problems.
};

/// The enumerator's own spelling, such as "unknownName".
[[nodiscard]] SEGUE_API std::string_view nameOf(ProblemCode code);

struct Problem {
  Severity severity = Severity::error;
  std::string message{};  ///< One line that names the file or the name, and the cause.
  ProblemCode code = ProblemCode::badCall;
  std::string name{};  ///< The name in the bank that it concerns, if there is one.
  std::string path{};  ///< The file that it concerns, as it was asked for: in a browser, its URL.
};

}  // namespace segue
