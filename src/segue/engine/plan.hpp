// What the director tells the engine. It is all numbers: no names, no rules and no pointers.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "segue/base/frames.hpp"
#include "segue/base/limits.hpp"
#include "segue/base/mix_keys.hpp"
#include "segue/engine/ids.hpp"
#include "segue/music.hpp"
#include "segue/sound.hpp"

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

/// The shape in time that all the stems of a track share. An intro's frames come first, as if the two files were one.
struct TrackLayout {
  std::int32_t sampleRate = 0;
  FileFrames length{};
  FileRange loop{};
  Grid grid{};
  /// While its files are arriving, only the frames before this one can be played, and its length may be unknown.
  FileFrames arrived = FileFrames::forever();
  FileFrames introLength{};
  FileFrames entry{};                       ///< It lands on the moment of a change. What lies before it is the pickup.
  FileFrames exit = FileFrames::forever();  ///< If it has one: what follows lands on it, and the tail rings on.
  /// The loop ends at the exit, and every pass plays all but the intro, so its tail lies over the next pickup.
  bool passesOverlap = false;
  std::uint32_t markerCount = 0;
  std::array<FileFrames, kMaxMarkers> markerSlots{};

  [[nodiscard]] bool isComplete() const { return arrived == FileFrames::forever(); }
  [[nodiscard]] bool hasExit() const { return exit != FileFrames::forever(); }
  [[nodiscard]] FileFrames exitOrEnd() const { return std::min(exit, length); }
  /// In order.
  [[nodiscard]] std::span<const FileFrames> markers() const { return {markerSlots.data(), markerCount}; }
  /// How many passes can sound at once, as far as the files have arrived.
  [[nodiscard]] std::size_t passesAtOnce() const {
    const Frames frames = std::max((std::min(length, arrived) - introLength).count(), Frames{1});
    return passesOverlap ? static_cast<std::size_t>((frames - 1) / loop.length().count() + 1) : 1;
  }
  bool operator==(const TrackLayout&) const = default;
};

/// The first five are those of `At`.
enum class Moment : std::uint8_t {
  now,
  beat,
  bar,
  end,  ///< The player's exit. Without one, where it next goes back to its loop's start, or ends.
  marker,
  finish,  ///< The exit or the end of its last pass. That never comes while it loops.
};

static_assert(static_cast<Moment>(At::marker) == Moment::marker);

struct StemSpec {
  AssetId file = AssetId::none;
  AssetId intro = AssetId::none;  ///< Without one, it is silent during the track's intro.
  float fadeMs = 0;               ///< How long it takes to come and go.
  Moment at = Moment::now;        ///< When it does.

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
  std::array<float, kMaxStems> stemVolumes{};
  bool loops = true;

  bool operator==(const PlayerControls&) const = default;
};

/// When a cue is taken: at a moment of the player that is in front in its channel. With none there, it is now.
struct Trigger {
  Moment moment = Moment::now;
  float minPlayMs = 0;  ///< Moments do not count until the music has played this long since its last change.
  float overlapMs = 0;  ///< A `finish` is due this much early, and both sides fade for the time that is left.

  bool operator==(const Trigger&) const = default;
};

/// How a channel goes from what is in front to a cue's player.
struct Change {
  Trigger trigger{};
  /// The same music goes on, as it does after a bridge, in a playlist that advances, or in a new engine. If the player
  /// in front has only just finished, the new one goes on at that one's level, and the fades below are not used.
  bool isContinuation = false;
  bool fadesInFromSilence = false;
  // A fade that nobody has named is left out where the score has a join of its own: at an exit, and in a pickup.
  bool namesFadeOut = false;
  bool namesFadeIn = false;
  float fadeOutMs = 0;
  float fadeInMs = 0;
  FadeCurve curve = FadeCurve::equalPower;
  float delayMs = 0;  ///< From the moment to the new player's entry.
  /// The new player starts at the place that the track before it, or before its bridge, would have come to.
  bool entersAtSamePosition = false;
  bool landsOnEntry = true;  ///< Otherwise its first frame lands on the moment, even if it has a pickup.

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

/// A value, and how long it takes to get there.
struct Glide {
  float target = 0;
  float fadeMs = 0;

  bool operator==(const Glide&) const = default;
};

using BusMix = ByMixKey<Glide>;

constexpr BusMix neutralMix() {
  BusMix mix{};
  for (std::size_t key = 0; key < mix.size(); ++key) mix[key].target = kMixKeys[key].neutral;
  return mix;
}

/// The buses' sliders, and what the bank's mixes make of the facts.
struct Mix {
  Gains gains{};
  std::array<BusMix, kBusCount + 1> buses = [] {
    std::array<BusMix, kBusCount + 1> all{};
    all.fill(neutralMix());
    return all;
  }();
  float reverbSeconds = 0;
  // What the bank can ask for at all. The engine gets ready for these before they are heard, and for nothing else.
  bool usesReverb = false;
  bool usesSpeed = false;

  bool operator==(const Mix&) const = default;
};

/// All that the channels and buses should be doing. The latest plan wins; none depends on an earlier one.
struct Plan {
  std::uint32_t number = 0;
  std::array<ChannelPlan, kChannelCount> channels{};
  /// The newest that had been opened when this was written. A newer player is kept, as the next plan will name it.
  PlayerId newestPlayer = PlayerId::none;
  bool isGamePaused = false;  ///< Holds the voices that pause with the game.
  Mix mix{};

  bool operator==(const Plan&) const = default;
};

/// When a voice's entry is to be heard, by the game's music.
struct Landing {
  Moment moment = Moment::now;
  /// In place of the moment: a beat of the pass that was at the speakers, which were at `heardFrame`, when it was
  /// asked.
  std::optional<double> beat{};
  OutputFrames heardFrame{};
  double entrySeconds = 0;

  [[nodiscard]] bool isAtOnce() const { return moment == Moment::now && !beat; }
};

/// How many voices of one kind may sound at once.
struct VoiceLimit {
  std::uint32_t kind = 0;  ///< 0 for no limit.
  std::uint32_t maxVoices = 1;
  Steal steal = Steal::oldest;
};

/// What is fixed about a voice, which is one playing of an effect.
struct VoiceSpec {
  VoiceId id = VoiceId::none;
  AssetId asset = AssetId::none;  ///< A clip, or a file to be decoded as it plays.
  FileRange loop{};               ///< For a file. Empty if it plays once.
  BusSlot bus = BusSlot::soundEffects;
  bool pausesWithGame = false;
  std::array<VoiceLimit, 2> limits{};  ///< That of its sound, and that of its group.
  /// What it turns each bus down to, if it ducks any.
  std::optional<std::array<float, kBusCount>> duckGains{};
  Landing landing{};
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
