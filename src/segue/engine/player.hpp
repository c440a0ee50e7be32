#pragma once

#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "segue/engine/fade.hpp"
#include "segue/engine/reporter.hpp"
#include "segue/engine/stem_mix.hpp"

namespace segue {

/// One playing of a track. It is opened and destroyed off the audio thread, and used only on it in between.
///
///     ready --enter--> delayed --> playing <--> held
///       ^                 |         |    |        |
///       |                 |         |    '--------|--> finished (it played its last frame)
///       '-rewind- stopped <---------'-------------'
///
/// It has three fades. The *crossfade* is that of a change of music, and the *hold* that of a pause. The *supply*
/// closes as the player comes to the end of what has arrived of its files. It then stands still, until it is extended.
class Player {
 public:
  enum class State : std::uint8_t { ready, delayed, playing, held, stopped, finished };

  /// There is one source for each stem. `filter` is null if the track has the output's rate.
  Player(const PlayerSpec& spec, std::vector<Source> sources, std::shared_ptr<const SincTable> filter, int outputRate,
         Reporter& reporter);

  void setControls(const PlayerControls& controls);
  /// Starts it after a delay, or turns it round at once if it was leaving.
  void enter(CueId cue, OutputFrames delay, OutputFrames fade);
  /// Starts it at the level of one that has just finished, going on with that one's fades. If it starts in the middle
  /// of its file, it fades in over `fadeIfMidway`.
  void enterInPlaceOf(CueId cue, const Player& previous, OutputFrames fadeIfMidway);
  void leave(OutputFrames fade);
  void setHeld(bool isHeld, OutputFrames fade);
  /// Fades it out as a pause does, and then stops it.
  void abandon(OutputFrames fade);
  /// Makes a stopped player ready to go on from where it stopped.
  void rewind();
  /// Takes the sources and the layout of a player of the same files, of which more had arrived. That one gets the old.
  void extendFrom(Player& extension);

  // These two join a pass of one player to the start of the next as if they were one file. They do nothing unless both
  // go through the same resampler.
  /// Before each span, while `next` is to start in `framesLeft`.
  void leadInto(Player& next, OutputFrames framesLeft);
  /// On the frame on which this one starts.
  void followOnFrom(Player& previous);

  /// Before a span: starts it if its delay is over, and reports a beat.
  void beginSpan();
  /// The longest span in which it does not change state.
  [[nodiscard]] OutputFrames steadyFrames() const;
  /// Adds to `bus` if it is playing.
  void render(Block& bus, OutputFrames frames);
  /// After a span: moves on to the state that the span led to.
  void endSpan(OutputFrames frames);

  [[nodiscard]] const PlayerSpec& spec() const { return spec_; }
  [[nodiscard]] State state() const { return state_; }
  /// The cue that last had it enter.
  [[nodiscard]] CueId cue() const { return cue_; }
  [[nodiscard]] bool isActive() const { return state_ >= State::delayed && state_ <= State::held; }
  [[nodiscard]] bool isLeaving() const { return isAbandoned_ || !crossfade_.isOpen(); }
  [[nodiscard]] bool isFadingForPause() const { return state_ == State::playing && isHeld_; }
  /// One that was abandoned has to stop first.
  [[nodiscard]] bool canEnter() const { return state_ != State::finished && !(isAbandoned_ && isActive()); }
  [[nodiscard]] bool isOutOfData() const { return supply_.isSilent(); }
  [[nodiscard]] bool startsMidway() const { return !spec_.startFrame.isZero(); }
  [[nodiscard]] const Fade& crossfade() const { return crossfade_; }
  [[nodiscard]] const Fade& hold() const { return hold_; }
  [[nodiscard]] OutputFrames framesUntil(Moment moment, OutputFrames notBefore = {}) const;
  [[nodiscard]] bool isSlowToFree() const { return stems_.ownsDecoders(); }
  void describe(PlayerStatus& status) const;

 private:
  void report(ReportKind kind, std::int64_t detail = 0) const;
  [[nodiscard]] FileFrames position() const { return timeline_.fileFrameAt(playhead_.whole()); }
  [[nodiscard]] bool canJoin(const Player& next) const;
  [[nodiscard]] OutputFrames framesUntilBeat() const;
  [[nodiscard]] OutputFrames framesOfDataLeft() const;
  void findNextBeat();
  void stop(State endState);

  PlayerSpec spec_;
  Reporter& reporter_;
  Timeline timeline_;
  Playhead playhead_;
  StemMix stems_;

  State state_ = State::ready;
  CueId cue_ = CueId::none;
  OutputFrames delayLeft_;
  Fade crossfade_;
  Fade hold_;
  Fade supply_;
  OutputFrames supplyFadeFrames_;
  bool isHeld_ = false;
  bool isAbandoned_ = false;
  std::optional<GridPoint> nextBeat_;
  double placeAfterLastBeat_ = -HUGE_VAL;
};

}  // namespace segue
