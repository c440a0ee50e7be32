// A bank as plain data. The parser has checked every value against base/limits.hpp; names may still be unknown.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "segue/bank/curve.hpp"
#include "segue/bank/file_point.hpp"
#include "segue/base/frames.hpp"
#include "segue/base/mix_keys.hpp"
#include "segue/facts.hpp"
#include "segue/music.hpp"
#include "segue/sound.hpp"

namespace segue {

inline constexpr float kDefaultMusicLevel = 0.5F;
inline constexpr float kDefaultFadeMs = 600;
inline constexpr float kDefaultMixFadeMs = 300;
inline constexpr int kDefaultMaxVoices = 8;
inline constexpr float kMinGainDb = -96;
inline constexpr float kMaxGainDb = 24;
inline constexpr std::array<std::string_view, 5> kAtNames{"now", "beat", "bar", "end", "marker"};
inline constexpr std::array<std::string_view, 2> kCurveNames{"equalPower", "linear"};
inline constexpr std::string_view kSamePosition = "samePosition";
inline constexpr std::string_view kMasterBus = "master";
inline constexpr std::string_view kMusicBus = "music";
inline constexpr std::string_view kEffectsBus = "soundEffects";

template <typename Definition>
using ByName = std::map<std::string, Definition, std::less<>>;

/// Inclusive; a side that is left out is infinite.
struct NumberRange {
  double min = -HUGE_VAL;
  double max = HUGE_VAL;

  bool operator==(const NumberRange&) const = default;
};

/// Holds when the fact equals one of `values` (null: it is absent) or lies in one of `ranges`.
struct FactTest {
  std::string fact;
  std::vector<FactValue> values;
  std::vector<NumberRange> ranges;

  bool operator==(const FactTest&) const = default;
};

/// A `when`: every test must hold. They are in the order written.
using Condition = std::vector<FactTest>;

struct LoopDefinition {
  FilePoint start;
  std::optional<FilePoint> end;

  bool operator==(const LoopDefinition&) const = default;
};

struct StemDefinition {
  std::string file;  ///< Ready for the asset source: the bank's folder is in front.
  Condition when;
  float fadeMs = kDefaultFadeMs;
  std::string intro{};  ///< Like `file`, or empty.
  At at = At::now;
  float gainDb = 0;
  Curve volume{1};

  bool operator==(const StemDefinition&) const = default;
};

struct TrackDefinition {
  /// The track's own `file` (if it has one) with no condition, then its `layers`. Never empty.
  std::vector<StemDefinition> stems;
  float gainDb = 0;
  std::optional<LoopDefinition> loop;
  double bpm = 0;  ///< 0 if the bank gives it no grid.
  int beatsPerBar = 4;
  std::optional<FilePoint> firstBeat{};  ///< Left out, it is the entry.
  FilePoint entry{};
  std::optional<FilePoint> exit{};
  ByName<FilePoint> markers{};

  bool operator==(const TrackDefinition&) const = default;
};

enum class PlaylistOrder : std::uint8_t { shuffle, sequence, random };

struct PlaylistMember {
  std::string play;  ///< A track or a playlist.
  float weight = 1;
  int repeat = 1;
};

struct PlaylistDefinition {
  std::vector<PlaylistMember> members;
  PlaylistOrder order = PlaylistOrder::shuffle;
  bool advance = false;
  bool remember = false;
  int avoidLast = 1;
  float minGapMs = 0;
  float maxGapMs = 0;
  float crossfadeMs = 0;
};

enum class SoundLoading : std::uint8_t { withBank, onDemand };

struct SoundDefinition {
  std::vector<std::string> files;  ///< Never empty; the bank's folder is in front.
  float volume = 1;
  float minPitch = 1;
  float maxPitch = 1;
  float cooldownMs = 0;
  int maxVoices = kDefaultMaxVoices;
  ByName<float> duckDb;  ///< The depth of the dip in each bus: never negative, whichever sign was written.
  bool loop = false;
  bool pausesWithGame = false;
  std::string bus;  ///< Empty for the effects bus.
  SoundLoading load = SoundLoading::withBank;
  At at = At::now;
  FilePoint entry{};  ///< In frames or seconds.
  std::string group;
  Steal steal = Steal::oldest;
  float nearRange = 0;
  float farRange = HUGE_VALF;                    ///< With no `range`, distance does not make it quieter.
  std::set<std::string, std::less<>> givenKeys;  ///< The others have the built-in defaults.
};

/// Gives the sound the keys that it lacks and `defaults` has.
inline void inheritDefaults(SoundDefinition& sound, const SoundDefinition& defaults) {
  const auto inherit = [&](const char* key, auto... members) {
    if (defaults.givenKeys.contains(key) && sound.givenKeys.insert(key).second)
      ((sound.*members = defaults.*members), ...);
  };
  inherit("volume", &SoundDefinition::volume);
  inherit("pitch", &SoundDefinition::minPitch, &SoundDefinition::maxPitch);
  inherit("cooldownMs", &SoundDefinition::cooldownMs);
  inherit("maxVoices", &SoundDefinition::maxVoices);
  inherit("duckDb", &SoundDefinition::duckDb);
  inherit("loop", &SoundDefinition::loop);
  inherit("pausesWithGame", &SoundDefinition::pausesWithGame);
  inherit("bus", &SoundDefinition::bus);
  inherit("load", &SoundDefinition::load);
  inherit("at", &SoundDefinition::at);
  inherit("entry", &SoundDefinition::entry);
  inherit("group", &SoundDefinition::group);
  inherit("steal", &SoundDefinition::steal);
  inherit("range", &SoundDefinition::nearRange, &SoundDefinition::farRange);
}

struct GroupDefinition {
  int maxVoices = kDefaultMaxVoices;
  Steal steal = Steal::oldest;
};

/// An entry of `mixes`.
struct MixRule {
  Condition when{};
  std::string bus{kMusicBus};
  ByMixKey<std::optional<Curve>> values{};
  float fadeMs = kDefaultMixFadeMs;
};

struct PauseDefinition {
  std::string play{};  ///< Empty for no music of its own.
  bool hold = true;
  MixRule mix{};
};

/// With neither `play` nor `stop`, the music carries on.
struct Rule {
  Condition when;
  std::string play;
  bool stop = false;
  std::string sound;
  float minPlayMs = 0;
};

/// `play` names, where the empty name is silence. Left out, it matches anything.
using NameFilter = std::optional<std::vector<std::string>>;

struct TransitionRule {
  NameFilter from;
  NameFilter to;
  Transition transition;
};

/// One line of music. The lists are deques, since `define` adds to their fronts.
struct ChannelDefinition {
  std::optional<std::string> bus;      ///< Left out, it is the music's.
  std::optional<bool> pausesWithGame;  ///< Left out, it does.
  std::deque<Rule> rules;  ///< As written: one that is broken stays, matching nothing, so that indexes hold.
  std::deque<TransitionRule> transitions;
};

struct ButtonsDefinition {
  std::string sound;
  NameFilter screens;
};

/// Also a fragment for `define`, which is why some parts can be left out. No name is both a track and a playlist.
struct Bank {
  std::optional<float> musicLevel;
  ByName<TrackDefinition> tracks;
  ByName<PlaylistDefinition> playlists;
  ByName<SoundDefinition> sounds;
  SoundDefinition soundDefaults;  ///< The sounds have inherited them already.
  std::vector<std::string> buses;
  /// The game's music is always here, under the empty name. Its rules and transitions are those at the top level.
  ByName<ChannelDefinition> channels{{"", {}}};
  ByName<GroupDefinition> groups;
  std::deque<MixRule> mixes;  ///< As written, like rules.
  std::optional<float> reverbSeconds;
  std::optional<PauseDefinition> pause;
  std::optional<ButtonsDefinition> buttons;

  [[nodiscard]] const ChannelDefinition& gameMusic() const { return channels.begin()->second; }
  /// Empty if it has none.
  [[nodiscard]] std::string pauseMusic() const { return pause ? pause->play : ""; }
};

}  // namespace segue
