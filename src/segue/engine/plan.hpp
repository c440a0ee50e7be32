// What the director tells the engine. It is all numbers: no names, no rules and no pointers.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "segue/base/frames.hpp"
#include "segue/base/limits.hpp"
#include "segue/engine/ids.hpp"

namespace segue {

/// The cues that one channel plans ahead, at most. It takes that many only when its tracks are tiny.
inline constexpr std::size_t kMaxUpcomingCues = 50;
/// In all channels together: enough for every upcoming cue, and for the players that are in front or on their way out.
inline constexpr std::size_t kMaxPlayers = kChannelCount * (kMaxUpcomingCues + 22);
/// A file up to this long is kept decoded, and all its players share it. Tracks as short as that can follow each other
/// faster than a worklet can open decoders for them.
inline constexpr double kShortFileMs = 250;

/// Where a track's beats fall, in its file's frames. A beat need not fall on a whole frame.
struct Grid {
  double firstBeat = 0;
  double framesPerBeat = 0;  ///< 0 if the track has no grid.
  std::int32_t beatsPerBar = 4;

  bool operator==(const Grid&) const = default;
};

/// The shape in time that all the stems of a track share.
struct TrackLayout {
  std::int32_t sampleRate = 0;
  FileFrames length{};
  FileRange loop{};
  Grid grid{};
  /// While its files are arriving, only the frames before this one can be played, and its length may be unknown.
  FileFrames arrived = FileFrames::forever();

  [[nodiscard]] bool isComplete() const { return arrived == FileFrames::forever(); }
  bool operator==(const TrackLayout&) const = default;
};

struct StemSpec {
  AssetId file = AssetId::none;
  float fadeMs = 0;  ///< How long it takes to come and go.

  bool operator==(const StemSpec&) const = default;
};

/// What is fixed about a player when it is opened.
struct PlayerSpec {
  PlayerId id = PlayerId::none;
  ChannelSlot channel = ChannelSlot::gameMusic;
  BusSlot bus = BusSlot::music;
  std::uint32_t stemCount = 0;
  std::array<StemSpec, kMaxStems> stems{};
  TrackLayout layout{};
  FileFrames startFrame{};
  /// More of the files has arrived for the player that has this id already. It takes their sources, and this layout.
  bool isExtension = false;

  bool operator==(const PlayerSpec&) const = default;
};

/// What may change about a player while it plays.
struct PlayerControls {
  float gain = 1;
  std::uint16_t audibleStems = 0;  ///< One bit for each.
  bool loops = true;

  bool operator==(const PlayerControls&) const = default;
};

enum class Moment : std::uint8_t {
  now,
  beat,
  bar,
  loopEnd,  ///< Where the player next goes back to its loop's start, or ends.
  finish,   ///< When the player has played its last frame. That never comes while it loops.
};

/// When a cue is taken: at a moment of the player that is in front in its channel. With none there, it is now.
struct Trigger {
  Moment moment = Moment::now;
  float minPlayMs = 0;  ///< Moments do not count until the music has played this long since its last change.

  bool operator==(const Trigger&) const = default;
};

/// How a channel goes from what is in front to a cue's player.
struct Change {
  Trigger trigger{};
  /// The same music goes on, as it does after a bridge, in a playlist that advances, or in a new engine. If the player
  /// in front has only just finished, the new one starts on the next frame at that one's level, and the fades below are
  /// not used.
  bool isContinuation = false;
  bool fadesInFromSilence = false;
  float fadeOutMs = 0;
  float fadeInMs = 0;
  float delayMs = 0;

  bool operator==(const Change&) const = default;
};

/// One step of a channel: change to this player, or to silence if there is none.
struct Cue {
  CueId id = CueId::none;
  PlayerId player = PlayerId::none;
  PlayerControls controls{};
  Change change{};

  bool operator==(const Cue&) const = default;
};

struct ChannelPlan {
  /// In the order of their ids. The channel takes each in turn, once, so a cue that it has taken already only carries
  /// its player's controls. The list reaches well past what is playing, and the engine never waits for the director.
  std::vector<Cue> cues{};
  /// Cues up to this one are over. The players that they started fade out as in a pause, and stop.
  CueId abandonedThrough = CueId::none;
  bool isHeld = false;  ///< A pause has faded the channel out. It keeps its place, and makes no change.

  bool operator==(const ChannelPlan&) const = default;
};

struct Gains {
  float master = 0;
  float audible = 0;      ///< 0 while muted, or unfocused with `muteWhenUnfocused`.
  float stereoWidth = 1;  ///< 0 folds the output to mono.
  std::array<float, kBusCount> buses{};

  bool operator==(const Gains&) const = default;
};

/// All that the channels and buses should be doing. The latest plan wins; none depends on an earlier one.
struct Plan {
  std::uint32_t number = 0;
  std::array<ChannelPlan, kChannelCount> channels{};
  /// The newest that had been opened when this was written. A newer player is kept, as the next plan will name it.
  PlayerId newestPlayer = PlayerId::none;
  bool isGamePaused = false;  ///< Holds the voices that pause with the game.
  Gains gains{};

  bool operator==(const Plan&) const = default;
};

/// What is fixed about a voice, which is one playing of an effect.
struct VoiceSpec {
  VoiceId id = VoiceId::none;
  AssetId asset = AssetId::none;  ///< A clip, or a file to be decoded as it plays.
  FileRange loop{};               ///< For a file. Empty if it plays once.
  /// It loops, or was meant to wait for its file. So it also waits for that to be copied into a worklet.
  bool mayBeLate = false;
  BusSlot bus = BusSlot::soundEffects;
  bool pausesWithGame = false;
  std::uint32_t group = 0;  ///< Voices of one sound share it, and `maxVoices` counts them.
  std::uint32_t maxVoices = 1;
  float duckGain = 1;  ///< What it turns the music down to.
};

/// What may change about a voice while it plays. As with the plan, the latest wins.
struct VoiceControls {
  float gain = 1;
  float pitch = 1;
  float pan = 0;
  bool isStopped = false;
  float stopFadeMs = 0;
};

}  // namespace segue
