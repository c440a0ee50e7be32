#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

#include "segue/export.h"
#include "segue/music.hpp"

namespace segue {

class Session;

/// A place in the game's world, in any unit. `x` grows to the right.
struct Position {
  float x = 0;
  float y = 0;
};

/// Which voice gives way when a sound or a group has too many. With `none`, the new one is dropped.
enum class Steal : std::uint8_t { oldest, quietest, none };

struct SoundOptions {
  float volume = 1;  ///< A gain, from 0 to 16.
  float pitch = 1;   ///< A speed, from 1/8 to 8.
  float pan = 0;     ///< From -1 (left only) to 1 (right only).
  /// Its `entry` lands on the music's next beat, bar, marker or end. Left out, the bank's `at` applies.
  std::optional<At> at{};
  /// Its `entry` lands on this beat of the playing track, as `NowPlaying::beat` counts, and on past the loop's end.
  std::optional<double> atBeat{};
  std::optional<bool> loop{};          ///< Left out, the bank's `loop` applies.
  std::optional<Position> position{};  ///< It pans towards its side of the listener, and fades over its `range`.
};

/// One playing of a sound. Copy or drop it freely: once the sound or the service has ended, it does nothing.
class SEGUE_API SoundHandle {
 public:
  SoundHandle() = default;

  /// That of its events. Each call of `playSound` has its own, even if the sound was dropped.
  [[nodiscard]] std::uint32_t id() const { return voice_; }
  /// How long it lasts at its pitch; for a loop, its first time through. 0 until its file has loaded.
  [[nodiscard]] double lengthSeconds() const;
  /// False if the sound was dropped, stopped or stolen, or has ended.
  [[nodiscard]] bool playing() const;
  void stop(float fadeMs = 5) const;
  /// These replace the values that `playSound` was given.
  void setVolume(float volume) const;
  void setPitch(float pitch) const;
  void setPan(float pan) const;
  void setPosition(Position position) const;

 private:
  friend class AudioService;
  SoundHandle(std::weak_ptr<Session> session, std::uint32_t voice, double lengthSeconds)
      : session_(std::move(session)), voice_(voice), lengthSeconds_(lengthSeconds) {}

  std::weak_ptr<Session> session_;
  std::uint32_t voice_ = 0;
  mutable double lengthSeconds_ = 0;  ///< The last that was known, for when the sound has ended.
};

}  // namespace segue
