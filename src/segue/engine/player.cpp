#include "segue/engine/player.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "segue/engine/trigger.hpp"

namespace segue {

Player::Player(const PlayerSpec& spec, std::vector<Source> sources, std::shared_ptr<const SincTable> filter,
               int outputRate, Reporter& reporter)
    : spec_(spec),
      reporter_(reporter),
      timeline_(spec.layout, spec.startFrame),
      playhead_(TimelineFrames(spec.startFrame.count()), stepBetween(spec.layout.sampleRate, outputRate)),
      stems_(std::move(filter), playhead_.step(), outputRate) {
  for (std::size_t stem = 0; stem < sources.size(); ++stem) {
    stems_.addStem(std::move(sources[stem]), spec.stems[stem].fadeMs);
  }
  findNextBeat();
}

void Player::report(ReportKind kind, std::int64_t detail) const {
  reporter_.send(Report::about(spec_.id, spec_.channel, kind, detail));
}

void Player::setControls(const PlayerControls& controls) {
  stems_.setControls(controls);
  if (!timeline_.setLooping(controls.loops, playhead_.whole())) return;
  stems_.onTimelineChanged();
  findNextBeat();
}

void Player::enter(CueId cue, OutputFrames delay, OutputFrames fade) {
  assert(state_ == State::ready || isActive());
  cue_ = cue;
  if (state_ == State::ready) {
    state_ = State::delayed;
    delayLeft_ = delay;
    crossfade_ = Fade(false);
  }
  crossfade_.start(true, fade);
}

void Player::enterInPlaceOf(CueId cue, const Player& previous, OutputFrames fadeIfMidway) {
  enter(cue, {}, fadeIfMidway);
  if (!startsMidway()) crossfade_ = previous.crossfade_;
  beginSpan();  // It starts before it takes over a pause, which would keep it waiting.
  hold_ = previous.hold_;
  isHeld_ = previous.isHeld_;
}

void Player::leave(OutputFrames fade) {
  crossfade_.start(false, fade);
  if (state_ != State::playing || crossfade_.isSilent()) stop(State::stopped);
}

void Player::setHeld(bool isHeld, OutputFrames fade) {
  if (isAbandoned_ || isHeld == isHeld_) return;
  isHeld_ = isHeld;
  if (state_ == State::delayed) return;
  hold_.start(!isHeld, fade);
  if (state_ == State::held) {
    state_ = State::playing;
    report(ReportKind::playerResumed);
  }
  // It was resumed and paused again with no frame in between, so there is nothing to fade.
  if (hold_.isSilent()) endSpan({});
}

void Player::abandon(OutputFrames fade) {
  setHeld(true, fade);
  isAbandoned_ = true;
  if (state_ != State::playing) stop(State::stopped);
}

void Player::rewind() {
  assert(state_ == State::stopped);
  spec_.startFrame = position();
  timeline_ = Timeline(spec_.layout, spec_.startFrame);
  playhead_ = Playhead(TimelineFrames(spec_.startFrame.count()), playhead_.step());
  stems_.reset();
  state_ = State::ready;
  crossfade_ = hold_ = Fade();
  isHeld_ = isAbandoned_ = false;
  placeAfterLastBeat_ = -HUGE_VAL;
  findNextBeat();
}

bool Player::canJoin(const Player& next) const {
  return !stems_.filterReach().isZero() && next.playhead_.step() == playhead_.step() && next.state_ == State::ready &&
         !next.startsMidway();
}

void Player::leadInto(Player& next, OutputFrames framesLeft) {
  if (!canJoin(next) || framesLeft == OutputFrames::forever()) return;
  const TimelineFrames seam = endOfPassAfter(framesLeft, timeline_, playhead_);
  const TimelineFrames reach = stems_.filterReach();
  if (playhead_.framesToReach(seam - reach) < kMaxSpan) {
    stems_.borrow({seam, seam + reach}, next.stems_, next.timeline_, TimelineFrames());
  }
}

void Player::followOnFrom(Player& previous) {
  const TimelineFrames seam = endOfPassAfter({}, previous.timeline_, previous.playhead_);
  // The other's last step went a little past its end, so this one starts that far in.
  const Frames overshoot = (previous.playhead_.whole() - seam).count();
  if (!previous.canJoin(*this) || overshoot < 0 || overshoot >= spec_.layout.length.count()) return;
  playhead_ = previous.playhead_;
  playhead_.moveBack(seam);
  const TimelineFrames reach = stems_.filterReach();
  stems_.borrow({TimelineFrames() - reach, TimelineFrames()}, previous.stems_, previous.timeline_, seam - reach);
}

OutputFrames Player::framesUntil(Moment moment, OutputFrames notBefore) const {
  return segue::framesUntil(moment, notBefore, timeline_, playhead_);
}

OutputFrames Player::framesUntilBeat() const {
  return nextBeat_ ? playhead_.framesToNearest(nextBeat_->place) : OutputFrames::forever();
}

void Player::findNextBeat() {
  nextBeat_ = timeline_.nextGridPoint(std::max(placeAfterLastBeat_, playhead_.placeAfter(-0.5)), 1);
}

void Player::beginSpan() {
  if (state_ == State::delayed && delayLeft_.isZero() && !isHeld_) {
    state_ = State::playing;
    report(ReportKind::playerStarted);
  }
  while (state_ == State::playing && nextBeat_ && framesUntilBeat().isZero()) {
    if (!isLeaving()) report(ReportKind::beat, nextBeat_->beat);
    placeAfterLastBeat_ = nextBeat_->place + 1;
    nextBeat_ = timeline_.nextGridPoint(placeAfterLastBeat_, 1);
  }
}

OutputFrames Player::steadyFrames() const {
  if (state_ == State::delayed && !isHeld_) return delayLeft_;
  if (state_ != State::playing) return OutputFrames::forever();
  OutputFrames frames = std::min(framesUntil(Moment::finish), framesUntilBeat());
  for (const Fade* fade : {&crossfade_, &hold_}) {
    if (!fade->isOpen()) frames = std::min(frames, fade->framesLeft());
  }
  return frames;
}

void Player::render(Block& bus, OutputFrames frames) {
  if (state_ != State::playing) return;
  stems_.render(timeline_, playhead_, crossfade_, hold_, bus, frames);
  playhead_.advance(frames);
  crossfade_.advance(frames);
  hold_.advance(frames);
}

void Player::endSpan(OutputFrames frames) {
  if (state_ == State::delayed && !isHeld_) delayLeft_ -= frames;
  if (state_ != State::playing) return;
  while (const auto stem = stems_.takeDamagedStem()) report(ReportKind::stemDamaged, static_cast<std::int64_t>(*stem));
  if (framesUntil(Moment::finish).isZero()) {
    report(ReportKind::playerFinished);
    stop(State::finished);
  } else if (crossfade_.isSilent() || (hold_.isSilent() && isLeaving())) {
    stop(State::stopped);
  } else if (hold_.isSilent()) {
    state_ = State::held;
    crossfade_ = Fade();  // What it was crossing with has stopped, so it will resume at full level.
    report(ReportKind::playerHeld);
  }
}

void Player::stop(State endState) {
  if (state_ == State::playing || state_ == State::held) report(ReportKind::playerStopped, position().count());
  if (state_ != State::finished) state_ = endState;
}

void Player::describe(PlayerStatus& status) const {
  stems_.describe(status);
  status.id = spec_.id;
  status.position = position();
  status.hasLooped = timeline_.wrapsBefore(playhead_.whole()) > 0;
  status.fade = state_ == State::playing ? crossfade_.level() * hold_.level() : 0;
  if (state_ != State::playing) {
    status.state = state_ == State::held ? TrackState::held : TrackState::waiting;
  } else if (isLeaving() || isHeld_) {
    status.state = TrackState::fadingOut;
  } else {
    status.state = crossfade_.isMoving() || hold_.isMoving() ? TrackState::fadingIn : TrackState::playing;
  }
}

}  // namespace segue
