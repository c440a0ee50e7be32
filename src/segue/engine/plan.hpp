// What the director sends to the engine. All of it is trivially copyable and free of pointers, so that it can cross a
// MessagePort as bytes.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "segue/base/frames.hpp"
#include "segue/base/limits.hpp"
#include "segue/music.hpp"

namespace segue {

// Ids count up from 1 and are never used again; 0 means none.
using FileId = std::uint32_t;    ///< The bytes of a track's file.
using ClipId = std::uint32_t;    ///< The samples of an effect's file.
using PlayerId = std::uint32_t;  ///< One playing of a track.
using VoiceId = std::uint32_t;   ///< One playing of an effect.

/// Songs that are open at once: sounding, held or waiting.
inline constexpr std::size_t kMaxPlayers = 24;
/// The effects bus, then the bank's.
inline constexpr std::size_t kEffectBusCount = 1 + kMaxExtraBuses;

/// In the frames of the song's files.
struct Grid {
  double firstBeat = 0;
  double framesPerBeat = 0;  ///< 0 if the song has no grid.
  std::int32_t beatsPerBar = 4;

  bool operator==(const Grid&) const = default;
};

struct StemSpec {
  FileId file = 0;
  float fadeMs = 0;

  bool operator==(const StemSpec&) const = default;
};

struct PlayerSpec {
  PlayerId id = 0;
  std::uint32_t stemCount = 0;
  std::array<StemSpec, kMaxStems> stems{};
  std::int32_t sampleRate = 0;
  Frames length = 0;
  FrameRange loop;
  Grid grid;
  Frames startFrame = 0;
};

/// The part of a song that may change while it plays.
struct PlayerControls {
  PlayerId id = 0;
  float gain = 1;
  std::uint16_t audibleStems = 0;  ///< One bit for each.
  bool loops = true;

  bool operator==(const PlayerControls&) const = default;
};

struct Change {
  At at = At::now;
  bool fadesInFromSilence = false;
  float fadeOutMs = 0;
  float fadeInMs = 0;
  float delayMs = 0;
  float minPlayMs = 0;  ///< How long the old music must have played.

  bool operator==(const Change&) const = default;
};

/// What one lane should be playing. While the lane's lead is one of `songs`, it plays on, and the second follows the
/// first's end. Otherwise the lane makes `change` to the first, or to silence if there is none.
struct Cue {
  std::array<PlayerId, 2> songs{};  ///< A bridge and its song, or a song and its successor.
  Change change;
  PlayerId dropThrough = 0;  ///< Songs up to this one go at once, even if they are held.

  bool operator==(const Cue&) const = default;
};

enum class ChannelSlot : std::uint8_t { game, pause };
inline constexpr std::size_t kLaneCount = 2;

struct Gains {
  float master = 0;
  float audible = 0;  ///< 0 while muted, or unfocused with `muteWhenUnfocused`.
  float music = 0;
  std::array<float, kEffectBusCount> effects{};
  float stereoWidth = 1;  ///< 0 folds the output to mono.

  bool operator==(const Gains&) const = default;
};

/// All that the music should be doing. The latest plan wins; none depends on an earlier one.
struct Plan {
  std::uint32_t number = 0;
  std::array<Cue, kLaneCount> cues{};
  std::array<PlayerControls, kMaxPlayers> controls{};
  PlayerId newestSong = 0;  ///< A silent song up to this one that no cue names is no longer wanted.
  bool paused = false;
  Gains gains;

  bool operator==(const Plan&) const = default;
};

enum class EffectVerb : std::uint8_t { start, adjust, stop };

struct EffectCommand {
  EffectVerb verb = EffectVerb::start;
  std::uint8_t bus = 0;
  bool pausesWithGame = false;
  VoiceId voice = 0;
  ClipId clip = 0;
  std::uint32_t group = 0;  ///< Voices of one sound share it, and `maxVoices` counts them.
  std::uint32_t maxVoices = 1;
  float gain = 1;
  float pitch = 1;
  float pan = 0;
  float duckGain = 1;
  float fadeMs = 0;  ///< For `stop`.
};

}  // namespace segue
