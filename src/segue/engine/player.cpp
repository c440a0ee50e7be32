#include "segue/engine/player.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "segue/engine/trigger.hpp"

namespace segue {
namespace {

constexpr double kSupplyFadeMs = 30;

}  // namespace

Player::Player(const PlayerSpec& spec, std::vector<Source> sources, std::shared_ptr<const SincTable> filter,
               int outputRate, Reporter& reporter)
    : spec_(spec),
      reporter_(reporter),
      timeline_(spec.layout, spec.startFrame),
      playhead_(TimelineFrames(spec.startFrame.count()), stepBetween(spec.layout.sampleRate, outputRate)),
      stems_(std::move(filter), playhead_.step(), outputRate),
      supplyFadeFrames_(outputFramesIn(kSupplyFadeMs, outputRate)) {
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
  crossfade_ = hold_ = supply_ = Fade();
  isHeld_ = isAbandoned_ = false;
  placeAfterLastBeat_ = -HUGE_VAL;
  findNextBeat();
}

void Player::extendFrom(Player& extension) {
  stems_.swapSources(extension.stems_);
  timeline_.extend(spec_.layout = extension.spec_.layout);
  findNextBeat();
}

OutputFrames Player::framesOfDataLeft() const {
  return playhead_.framesToReach(timeline_.endOfData() - stems_.filterReach() - TimelineFrames(1));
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
  if (state_ != State::playing) return;
  // The fade ends on the last frame that has arrived. New data does not bring back a player that is on its way out.
  const OutputFrames dataLeft = framesOfDataLeft();
  const bool hasData = dataLeft > supplyFadeFrames_ && (supply_.isOpen() || !(isHeld_ || isLeaving()));
  if (hasData != supply_.isOpen()) supply_.start(hasData, std::min(dataLeft, supplyFadeFrames_));
  while (!isOutOfData() && nextBeat_ && framesUntilBeat().isZero()) {
    if (!isLeaving()) report(ReportKind::beat, nextBeat_->beat);
    placeAfterLastBeat_ = nextBeat_->place + 1;
    nextBeat_ = timeline_.nextGridPoint(placeAfterLastBeat_, 1);
  }
}

OutputFrames Player::steadyFrames() const {
  if (state_ == State::delayed && !isHeld_) return delayLeft_;
  if (state_ != State::playing) return OutputFrames::forever();
  OutputFrames frames =
      isOutOfData() ? OutputFrames::forever() : std::min(framesUntil(Moment::finish), framesUntilBeat());
  if (supply_.isOpen()) frames = std::min(frames, framesOfDataLeft() - supplyFadeFrames_);
  for (const Fade* fade : {&crossfade_, &hold_, &supply_}) {
    if (!fade->isOpen() && fade->isMoving()) frames = std::min(frames, fade->framesLeft());
  }
  return frames;
}

void Player::render(Block& bus, OutputFrames frames) {
  if (state_ != State::playing) return;
  if (!isOutOfData()) {
    stems_.render(timeline_, playhead_, {&crossfade_, &hold_, &supply_}, bus, frames);
    playhead_.advance(frames);
  }
  for (Fade* fade : {&crossfade_, &hold_, &supply_}) fade->advance(frames);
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
  status.fade = state_ == State::playing ? crossfade_.level() * hold_.level() * supply_.level() : 0;
  status.isOutOfData = isOutOfData();
  if (state_ != State::playing || isOutOfData()) {
    status.state = state_ == State::held ? TrackState::held : TrackState::waiting;
  } else if (isLeaving() || isHeld_) {
    status.state = TrackState::fadingOut;
  } else {
    status.state = crossfade_.isMoving() || hold_.isMoving() ? TrackState::fadingIn : TrackState::playing;
  }
}

}  // namespace segue
