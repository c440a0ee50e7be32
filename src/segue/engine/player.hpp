#pragma once

#include <cstdint>

#include "segue/engine/fade.hpp"
#include "segue/engine/reporter.hpp"
#include "segue/engine/stems.hpp"

namespace segue {

/// A song's life on the audio thread, with its two fades: the crossfade, and the one that a pause makes.
///
///     ready -> waiting -> playing <-> held
///                 `----------`---------`----> over
class Player {
 public:
  enum class State : std::uint8_t { ready, waiting, playing, held, over };

  Player(Stems& song, Reporter& reporter) : song_(&song), reporter_(&reporter) {}

  /// Starts it after a delay, or brings it back at once if it was leaving.
  void enter(ChannelSlot lane, Frames delayFrames, Frames fadeFrames);
  /// Starts it in the place of one that has just ended, taking over its fades.
  void succeed(const Player& previous);
  void leave(Frames fadeFrames);
  /// Fades it out from under any crossfade, never to come back.
  void drop(Frames fadeFrames);
  void setPaused(bool paused, Frames fadeFrames);

  /// Before a span: starts it if it is due, and reports a beat.
  void beginSpan();
  /// The longest span in which it does not change state.
  [[nodiscard]] Frames steadyFrames() const;
  void render(Block& bus, Frames frames);
  /// After a span: moves on to the state that the span led to.
  void endSpan();

  [[nodiscard]] Stems& song() const { return *song_; }
  [[nodiscard]] PlayerId id() const { return song_->id(); }
  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] bool isActive() const { return state_ != State::ready && state_ != State::over; }
  [[nodiscard]] bool isActiveIn(ChannelSlot lane) const { return isActive() && lane_ == lane; }
  [[nodiscard]] bool isLeaving() const { return dropped_ || !crossfade_.isOpen(); }
  [[nodiscard]] bool canEnter() const { return !dropped_ && state_ != State::over; }
  [[nodiscard]] const Fade& crossfade() const { return crossfade_; }
  void describe(PlayerStatus& status) const;

 private:
  void report(ReportKind what, std::int64_t detail = 0) { reporter_->report(what, id(), lane_, detail); }
  void stop();

  Stems* song_;
  Reporter* reporter_;
  ChannelSlot lane_ = ChannelSlot::game;
  State state_ = State::ready;
  Fade crossfade_;
  Fade hold_;
  Frames delayLeft_ = 0;
  bool paused_ = false;
  bool dropped_ = false;
};

}  // namespace segue
