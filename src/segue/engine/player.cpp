#include "segue/engine/player.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

namespace segue {
namespace {

constexpr double kSupplyFadeMs = 30;
/// How much slower a track plays, after a change of speed, until its frames fall on the output's again: 0.4 cents.
constexpr FixedFrames kDriftPerFrame = kOneFrame >> 12;

}  // namespace

Player::Player(const PlayerSpec& spec, std::vector<StemSources> stems, std::shared_ptr<const SincTable> filter,
               int outputRate, Reporter& reporter)
    : spec_(spec),
      reporter_(reporter),
      outputRate_(outputRate),
      timeline_(spec.layout, spec.startFrame),
      ownStep_(stepBetween(spec.layout.sampleRate, outputRate)),
      playhead_({}, ownStep_),
      stems_(std::move(filter), playhead_.step(), outputRate) {
  for (std::size_t stem = 0; stem < stems.size(); ++stem) {
    stems_.addStem(std::move(stems[stem]), spec.stems[stem], spec.layout);
  }
  startAt(spec.startFrame.asDouble());
}

void Player::report(ReportKind kind, std::int64_t detail) const {
  reporter_.send(Report::about(spec_.id, spec_.channel, kind, detail));
}

void Player::startAt(double frame) {
  assert(!isActive());
  playhead_.moveTo(isResampled() ? frame : std::round(frame));
  spec_.startFrame = FileFrames(playhead_.whole().count());
  timeline_ = Timeline(spec_.layout, spec_.startFrame);
  lastPassByControls_ = lastPassByCue_ = kForever;
  stems_.reset();
  state_ = State::ready;
  crossfade_ = hold_ = supply_ = Fade();
  isHeld_ = isAbandoned_ = false;
  beat_.earliest = marker_.earliest = playhead_.placeAfter(-0.5);
  findNextPoints();
}

void Player::moveTo(const MusicalPosition& position) { startAt(timeline_.frameOf(position)); }

double Player::pickupFrames() const {
  return state_ == State::ready && !startsMidway() ? spec_.layout.entry.asDouble() / playhead_.pace() : 0;
}

void Player::landIn(double frames) {
  const double entry = spec_.layout.entry.asDouble();
  const double frame = std::max(entry - frames * playhead_.pace(), 0.0);
  // Up to one step is only the phase at which the output's frames fall on the file.
  if (frame > playhead_.pace()) {
    startAt(frame);
  } else {
    playhead_.moveTo(isResampled() ? frame : std::round(frame));
  }
  beat_.earliest = std::max(beat_.earliest, entry - 1);
  findNextPoints();
}

void Player::setControls(const PlayerControls& controls) {
  if (hasFinished_) return;
  stems_.setControls(controls, timeline_, playhead_);
  if (controls.loops == (lastPassByControls_ == kForever)) return;
  lastPassByControls_ = controls.loops ? kForever : timeline_.firstPassToLeave(playhead_.whole(), playhead_.whole());
  updateLastPass();
}

void Player::setSpeed(float speed, const SpeedFilter* filter) {
  if (speed == speed_ && !isDrifting_) return;
  speed_ = speed;
  playhead_.setStep(static_cast<FixedFrames>(std::ceil(static_cast<double>(ownStep_) * speed)));
  delay_.setStep(static_cast<FixedFrames>(static_cast<double>(kOneFrame) * speed));
  // Back at its own speed, it is to pass untouched again. To jump to the nearest frame would click.
  if (speed == 1 && ownStep_ == kOneFrame) playhead_.roundDownTo(kDriftPerFrame);
  isDrifting_ = speed == 1 && ownStep_ == kOneFrame && playhead_.fraction() != 0;
  if (isDrifting_) playhead_.setStep(kOneFrame - kDriftPerFrame);
  stems_.setSpeedFilter(speed != 1 || isDrifting_ ? filter : nullptr);
}

void Player::leaveAfterPass(std::int64_t pass) {
  if (hasFinished_ || std::exchange(lastPassByCue_, pass) == pass) return;
  updateLastPass();
  finishIfDue();
}

void Player::updateLastPass() {
  const std::int64_t before = timeline_.lastPass();
  if (!timeline_.setLastPass(std::min(lastPassByControls_, lastPassByCue_), playhead_.whole())) return;
  stems_.onTimelineChanged(
      std::max(timeline_.startOfPass(std::min(before, timeline_.lastPass()) + 1), playhead_.whole()));
  findNextPoints();
}

void Player::enter(CueId cue, OutputFrames delay, OutputFrames fade, FadeCurve curve) {
  assert(state_ == State::ready || isActive());
  cue_ = cue;
  if (state_ == State::ready) {
    state_ = State::delayed;
    delay_.moveTo(-delay.asDouble());
    crossfade_ = Fade(false);
  }
  crossfade_.start(true, fade, curve);
}

void Player::takeOverHold(const Player& previous) {
  if (!delayLeft().isZero()) return;
  beginSpan();  // It starts before it takes over a pause, which would keep it waiting.
  hold_ = previous.hold_;
  isHeld_ = previous.isHeld_;
}

void Player::leave(OutputFrames fade, FadeCurve curve) {
  crossfade_.start(false, fade, curve);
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

void Player::extendFrom(Player& extension) {
  stems_.swapSources(extension.stems_);
  timeline_.extend(spec_.layout = extension.spec_.layout);
  findNextPoints();
}

OutputFrames Player::framesOfDataLeft() const {
  return playhead_.framesToReach(timeline_.endOfData() - stems_.filterReach() - TimelineFrames(1));
}

bool Player::canJoin(const Player& next) const {
  const bool isSeamBare = spec_.layout.exit >= spec_.layout.length && next.spec_.layout.entry.isZero();
  return isResampled() && isSeamBare && next.playhead_.step() == playhead_.step() && next.state_ == State::ready &&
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

OutputFrames Player::framesUntil(const NextPoint& next) const {
  return next.point ? playhead_.framesToNearest(next.point->place) : OutputFrames::forever();
}

// A player may start up to one frame past its first point, so the search begins a little way back.
void Player::findNextPoints() {
  const double justPlayed = playhead_.placeAfter(-2);
  beat_.point = timeline_.nextGridPoint(std::max(beat_.earliest, justPlayed), 1);
  marker_.point = timeline_.nextMarker(std::max(marker_.earliest, justPlayed));
}

void Player::reportIfDue(NextPoint& next, ReportKind kind) {
  while (!isOutOfData() && next.point && framesUntil(next).isZero()) {
    const TimelinePoint point = *next.point;
    if (!isLeaving()) report(kind, point.number);
    next.earliest = point.place + 1;
    next.point =
        kind == ReportKind::beat ? timeline_.nextGridPoint(next.earliest, 1) : timeline_.nextMarker(next.earliest);
  }
}

void Player::beginSpan() {
  if (state_ == State::delayed && !isWaitingToStart()) {
    state_ = State::playing;
    report(ReportKind::playerStarted);
  }
  if (state_ != State::playing) return;
  // The fade ends on the last frame that has arrived. New data does not bring back a player that is on its way out.
  const OutputFrames dataLeft = framesOfDataLeft();
  const OutputFrames supplyFade = outputFramesIn(kSupplyFadeMs, outputRate_);
  const bool hasData = dataLeft > supplyFade && (supply_.isOpen() || !(isHeld_ || isLeaving()));
  if (hasData != supply_.isOpen()) supply_.start(hasData, std::min(dataLeft, supplyFade));
  reportIfDue(marker_, ReportKind::marker);
  reportIfDue(beat_, ReportKind::beat);
  framesUntilLayerChange_ = stems_.startDueLayers(playhead_);
}

OutputFrames Player::steadyFrames() const {
  if (state_ == State::delayed && !isHeld_) return delayLeft();
  if (state_ != State::playing) return OutputFrames::forever();
  OutputFrames frames = OutputFrames::forever();
  if (!isOutOfData()) {
    frames = std::min({playhead_.framesToReach(hasFinished_ ? timeline_.end() : timeline_.finish()), framesUntil(beat_),
                       framesUntil(marker_), framesUntilLayerChange_});
  }
  // A span never reads more of the files than it would at the track's own speed.
  if (speed_ > 1) frames = std::min(frames, OutputFrames(static_cast<Frames>(kMaxSpan.asDouble() / speed_)));
  if (isDrifting_) frames = std::min(frames, OutputFrames(static_cast<Frames>(playhead_.fraction() / kDriftPerFrame)));
  if (supply_.isOpen()) frames = std::min(frames, framesOfDataLeft() - outputFramesIn(kSupplyFadeMs, outputRate_));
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

void Player::finishIfDue() {
  if (!hasFinished_ && playhead_.whole() >= timeline_.finish()) {
    hasFinished_ = true;
    report(ReportKind::playerFinished);
  }
  if (playhead_.whole() >= timeline_.end()) stop(State::ended);
}

void Player::endSpan(OutputFrames frames) {
  if (state_ == State::delayed && !isHeld_) delay_.advance(frames);
  if (state_ != State::playing) return;
  while (const auto damage = stems_.takeDamage()) report(ReportKind::stemDamaged, damage->asDetail());
  // A marker is reported before the change that has waited for it, which makes this player leave.
  reportIfDue(marker_, ReportKind::marker);
  finishIfDue();
  if (state_ == State::ended) return;
  if (crossfade_.isSilent() || (hold_.isSilent() && isLeaving())) {
    stop(State::stopped);
  } else if (hold_.isSilent()) {
    state_ = State::held;
    crossfade_ = Fade();  // What it was crossing with has stopped, so it will resume at full level.
    report(ReportKind::playerHeld);
  }
}

void Player::stop(State endState) {
  if (isUnderWay()) report(ReportKind::playerStopped, position().count());
  if (state_ != State::ended) state_ = endState;
}

void Player::describe(PlayerStatus& status) const {
  stems_.describe(status);
  status.id = spec_.id;
  status.isInPickup = isUnderWay() && timeline_.isInPickup(playhead_.whole());
  status.isInTail = isUnderWay() && timeline_.isInTail(playhead_.whole());
  status.speed = speed_;
  status.startFrame = spec_.startFrame;
  status.position = position();
  status.hasLooped = timeline_.passAt(playhead_.whole()) > 0;
  status.fade = state_ == State::playing ? crossfade_.level() * hold_.level() * supply_.level() : 0;
  status.delaySeconds = state_ == State::delayed ? static_cast<float>(-delay_.placeAfter(0) / outputRate_) : 0;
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
