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
};

/// One of the bank's channels.
struct ChannelView {
  std::string name{};
  std::string bus{};
  std::vector<RuleView> rules{};
  bool overridden = false;
  std::optional<double> secondsUntilChange{};
};

struct BusView {
  std::string name{};  ///< "master", "music", "soundEffects", then the bank's buses.
  float gain = 0;
  float peak = 0;  ///< The highest recent sample, after the gain.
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
};

}  // namespace segue
