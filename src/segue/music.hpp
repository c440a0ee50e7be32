#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace segue {

/// The place in the playing track at which a change begins, or a stinger lands.
enum class At : std::uint8_t { now, beat, bar, end, marker };

/// `equalPower` keeps unrelated music level through a crossfade, and `linear` two arrangements of one piece.
enum class FadeCurve : std::uint8_t { equalPower, linear };

/// How music changes. In a call, each field that is set replaces that of the bank's transition.
struct Transition {
  std::optional<At> at{};
  std::optional<float> fadeMs{};  ///< Both sides, unless they have their own.
  std::optional<float> fadeOutMs{};
  std::optional<float> fadeInMs{};   ///< Unlike `fadeMs`, applies from silence too.
  std::optional<float> delayMs{};    ///< A wait before the new track.
  std::optional<std::string> via{};  ///< A bridge track, played once in between. Empty means none.
  /// Where the new track starts: a point such as "32.15s" or "8 bars", a marker's name, or "samePosition".
  /// Empty means none, even if the bank's transition names one.
  std::optional<std::string> enter{};
  std::optional<FadeCurve> curve{};
};

struct MusicOptions {
  bool once = false;           ///< One track, played to its end; then back to the rules.
  bool restart = false;        ///< Starts afresh even if it is playing.
  bool acrossScreens = false;  ///< Lasts through screen changes, until `releaseMusic`.
  Transition transition{};
  std::string channel{};            ///< One of the bank's. Empty is the game's music.
  std::optional<double> startAt{};  ///< The second of the file at which it starts, even if it is playing.
};

/// Why a track is playing.
enum class ChosenBy : std::uint8_t { nothing, rule, call, pause };

/// What has become of the music that a channel was last asked for.
enum class MusicState : std::uint8_t {
  silent,   ///< Silence was asked for, or nothing.
  loading,  ///< Its track, or the bank, has not arrived, or its data has run out for the moment.
  failed,   ///< None of its tracks can be played, or there is no bank.
  playing,  ///< It plays, or is ready and waits for its moment.
};

/// The track in front in a channel: the incoming one of a crossfade. During a pause, the game's music is the pause
/// track.
struct NowPlaying {
  std::string track{};     ///< Empty in silence.
  std::string playlist{};  ///< Empty if the track was named directly.
  ChosenBy chosenBy = ChosenBy::nothing;
  std::optional<int> rule{};   ///< The index of the rule that chose it, from 0.
  std::string reason{};        ///< That rule's conditions in words, such as "screen=battle, room=elite".
  double positionSeconds = 0;  ///< The place in the file that is at the speakers now.
  double lengthSeconds =
      0;  ///< 0 until the file has arrived whole, and so is the loop's end unless something gives it.
  double loopStartSeconds = 0;
  double loopEndSeconds = 0;
  double bpm = 0;  ///< 0 if the track has no grid.
  int beatsPerBar = 0;
  double beat = 0;             ///< The same place in beats since `firstBeat`; its fraction is the phase of the pulse.
  bool paused = false;         ///< A pause is holding the channel.
  std::string heldTrack{};     ///< The song that a pause is holding.
  std::string pendingTrack{};  ///< The track that is loading, or waiting for its beat.
  MusicState state = MusicState::silent;
};

}  // namespace segue
