#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "segue/engine/fade.hpp"
#include "segue/engine/reporter.hpp"
#include "segue/engine/stem_mix.hpp"
#include "segue/engine/trigger.hpp"

namespace segue {

/// One playing of a track. It is opened and destroyed off the audio thread, and used only on it in between.
///
///     ready --enter--> delayed --> playing <--> held
///       ^                 |         |    |        |
///       |                 |         |    '--------|--> ended (it played its last frame)
///       '-rewind- stopped <---------'-------------'
///
/// It has three fades. The *crossfade* is that of a change of music, and the *hold* that of a pause. The *supply*
/// closes as the player comes to the end of what has arrived of its files. It then stands still, until it is extended.
///
/// It has *finished* from the exit of its last pass on. It may still be playing then, while its tail rings out.
class Player {
 public:
  enum class State : std::uint8_t { ready, delayed, playing, held, stopped, ended };

  /// `filter` is null if the track has the output's rate.
  Player(const PlayerSpec& spec, std::vector<StemSources> stems, std::shared_ptr<const SincTable> filter,
         int outputRate, Reporter& reporter);

  void setControls(const PlayerControls& controls);
  /// Before each span. The filter is needed unless the speed has always been 1.
  void setSpeed(float speed, const SpeedFilter* filter);
  /// Has it stop looping after that pass, to leave by its exit. `kForever` takes that back.
  void leaveAfterPass(std::int64_t pass);
  /// Takes the sources and the layout of a player of the same files, of which more had arrived. That one gets the old.
  void extendFrom(Player& extension);

  // Where it will start. These are for a player that is ready.
  /// The output frames that its pickup lasts. 0 if it starts in the middle of its file.
  [[nodiscard]] double pickupFrames() const;
  /// Leaves out as much of the pickup as it takes for the entry to come that many output frames after the start. The
  /// beats of the pickup are left to the track that it sounds over.
  void landIn(double frames);
  void moveTo(const MusicalPosition& position);
  /// Makes a stopped player ready to go on from where it stopped.
  void rewind() { startAt(position().asDouble()); }

  /// Starts it after a delay, which its speed shortens, or turns it round at once if it was leaving.
  void enter(CueId cue, OutputFrames delay, OutputFrames fade, FadeCurve curve);
  /// Just after `enter`: it goes on with the other's crossfade, at that one's level.
  void takeOverCrossfade(const Player& previous) { crossfade_ = previous.crossfade_; }
  /// Just after `enter`: it goes on with the other's pause, if one is fading that out.
  void takeOverHold(const Player& previous);
  void leave(OutputFrames fade, FadeCurve curve = FadeCurve::equalPower);
  void setHeld(bool isHeld, OutputFrames fade);
  /// Fades it out as a pause does, and then stops it.
  void abandon(OutputFrames fade);

  // These two join a pass of one player to the start of the next as if they were one file. They do nothing unless both
  // go through the same resampler, and no tail or pickup lies over the seam.
  /// Before each span, while `next` is to start in `framesLeft`.
  void leadInto(Player& next, OutputFrames framesLeft);
  /// On the frame on which this one starts.
  void followOnFrom(Player& previous);

  /// Before a span: starts it if its delay is over, reports a beat, and starts the layers that are due.
  void beginSpan();
  /// The longest span in which it does not change state.
  [[nodiscard]] OutputFrames steadyFrames() const;
  /// Adds to `bus` if it is playing.
  void render(Block& bus, OutputFrames frames);
  /// After a span: moves on to the state that the span led to.
  void endSpan(OutputFrames frames);

  [[nodiscard]] const PlayerSpec& spec() const { return spec_; }
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  [[nodiscard]] const Playhead& playhead() const { return playhead_; }
  [[nodiscard]] float speed() const { return speed_; }
  [[nodiscard]] State state() const { return state_; }
  /// The cue that last had it enter.
  [[nodiscard]] CueId cue() const { return cue_; }
  [[nodiscard]] bool isActive() const { return state_ >= State::delayed && state_ <= State::held; }
  /// It will not start with the coming span.
  [[nodiscard]] bool isWaitingToStart() const { return state_ == State::delayed && (isHeld_ || !delayLeft().isZero()); }
  /// It has started, and has not stopped.
  [[nodiscard]] bool isUnderWay() const { return state_ == State::playing || state_ == State::held; }
  [[nodiscard]] bool isLeaving() const { return isAbandoned_ || !crossfade_.isOpen(); }
  [[nodiscard]] bool hasFinished() const { return hasFinished_; }
  /// A pause holds it, or is fading it out.
  [[nodiscard]] bool isHeld() const { return isHeld_; }
  [[nodiscard]] bool isFadingForPause() const { return state_ == State::playing && isHeld_; }
  /// One that was abandoned has to stop first.
  [[nodiscard]] bool canEnter() const { return !hasFinished_ && !isBeingAbandoned(); }
  [[nodiscard]] bool isBeingAbandoned() const { return isAbandoned_ && isActive(); }
  [[nodiscard]] bool isOutOfData() const { return supply_.isSilent(); }
  [[nodiscard]] bool isResampled() const { return !stems_.filterReach().isZero(); }
  [[nodiscard]] bool startsMidway() const { return !spec_.startFrame.isZero(); }
  [[nodiscard]] const Fade& crossfade() const { return crossfade_; }
  [[nodiscard]] const Fade& hold() const { return hold_; }
  [[nodiscard]] bool isSlowToFree() const { return stems_.ownsDecoders(); }
  void describe(PlayerStatus& status) const;

 private:
  /// The next beat or the next marker. Each is reported once, even if the timeline changes.
  struct NextPoint {
    std::optional<TimelinePoint> point;
    double earliest = 0;
  };

  void report(ReportKind kind, std::int64_t detail = 0) const;
  void startAt(double frame);
  void updateLastPass();
  [[nodiscard]] FileFrames position() const { return timeline_.fileFrameAt(playhead_.whole()); }
  [[nodiscard]] OutputFrames delayLeft() const { return delay_.framesToReach({}); }
  [[nodiscard]] bool canJoin(const Player& next) const;
  [[nodiscard]] OutputFrames framesUntil(const NextPoint& next) const;
  [[nodiscard]] OutputFrames framesOfDataLeft() const;
  void findNextPoints();
  void reportIfDue(NextPoint& next, ReportKind kind);
  void finishIfDue();
  void stop(State endState);

  PlayerSpec spec_;
  Reporter& reporter_;
  int outputRate_;
  Timeline timeline_;
  FixedFrames ownStep_;
  Playhead playhead_;
  StemMix stems_;

  State state_ = State::ready;
  CueId cue_ = CueId::none;
  Playhead delay_;  ///< It runs up to 0, at the player's speed.
  float speed_ = 1;
  bool isDrifting_ = false;
  Fade crossfade_;
  Fade hold_;
  Fade supply_;
  bool isHeld_ = false;
  bool isAbandoned_ = false;
  bool hasFinished_ = false;
  // Its last pass is the earlier of these two.
  std::int64_t lastPassByControls_ = kForever;
  std::int64_t lastPassByCue_ = kForever;
  NextPoint beat_;
  NextPoint marker_;
  OutputFrames framesUntilLayerChange_;
};

}  // namespace segue
