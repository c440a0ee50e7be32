#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "segue/facts.hpp"

namespace segue {

enum class Verdict : std::uint8_t { won, lost, notReached };

struct RuleView {
  std::string when{};    ///< "screen=battle, room=elite"
  std::string action{};  ///< "play elite_battle"
  Verdict verdict = Verdict::notReached;
  std::string whyLost{};  ///< "room is shop, not elite"
};

enum class TrackState : std::uint8_t { waiting, fadingIn, playing, fadingOut, held };

struct LayerView {
  std::string file{};
  float gain = 0;
};

struct MarkerView {
  std::string name{};
  double seconds = 0;
};

struct TrackView {
  std::string track{};
  TrackState state = TrackState::waiting;
  float fade = 0;  ///< From 0 to 1.
  double positionSeconds = 0;
  double lengthSeconds = 0;
  double bpm = 0;
  int beatsPerBar = 0;
  double beat = 0;
  std::vector<LayerView> layers{};  ///< The track's own file first, then its layers.
  std::string channel{};            ///< Empty for the game's music and the pause music.
  double entrySeconds = 0;
  double exitSeconds = 0;  ///< Its length, if it has no `exit`.
  std::vector<MarkerView> markers{};
  // What is sounding now. A track that follows itself has both at each repeat.
  bool inPickup = false;
  bool inTail = false;
};

/// A sound that is waiting for its moment in the music.
struct StingerView {
  std::string sound{};
  std::string at{};  ///< "bar", or "beat 33.5"
};

/// One of the bank's channels.
struct ChannelView {
  std::string name{};
  std::string bus{};
  std::vector<RuleView> rules{};
  bool overridden = false;
  std::optional<double> secondsUntilChange{};
};

/// One key of a bus's mix.
struct MixView {
  std::string key{};    ///< "volume", "lowpassHz", "highpassHz", "reverb" or "speed"
  float value = 0;      ///< Where its glide has come to.
  std::string setBy{};  ///< "mixes[2]" or "pause". Empty while it glides back.
  std::string when{};   ///< That entry's condition, and the fact that its curve follows: "area=cave, by depth"
};

struct BusView {
  std::string name{};  ///< "master", "music", "soundEffects", then the bank's buses.
  float gain = 0;
  float peak = 0;  ///< The highest recent sample, after the gain.
  float duckGain = 1;
  std::vector<MixView> mix{};  ///< The keys that an entry sets, or that are still gliding back.
};

/// Everything that a debug overlay needs, as of the last block rendered.
struct Inspection {
  Facts facts{};
  std::vector<RuleView> rules{};
  bool overridden = false;  ///< `playMusic` or `stopMusic` is in force.
  std::vector<TrackView> tracks{};
  std::optional<double> secondsUntilChange{};  ///< While a change waits for its place.
  std::vector<BusView> buses{};
  float duckGain = 1;
  float limiterGain = 1;
  int voices = 0;
  std::size_t trackBytes = 0;
  std::size_t soundBytes = 0;
  float renderLoad = 0;  ///< The share of real time that rendering takes; 0 where it is not measured.
  std::int64_t frame = 0;
  int sampleRate = 0;
  double latencySeconds = 0;
  int bankRevision = 0;  ///< Grows with each load, reload and `define`; 0 while there is no bank.
  std::vector<std::string> musicNames{};
  std::vector<std::string> soundNames{};
  /// `rules`, `overridden` and `secondsUntilChange` above are those of the game's music, and these are the others'.
  std::vector<ChannelView> channels{};
  std::vector<StingerView> stingers{};
};

}  // namespace segue
