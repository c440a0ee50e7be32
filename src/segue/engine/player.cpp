#include "segue/engine/player.hpp"

#include <algorithm>

namespace segue {

void Player::enter(ChannelSlot lane, Frames delayFrames, Frames fadeFrames) {
  if (state_ == State::ready) {
    lane_ = lane;
    state_ = State::waiting;
    delayLeft_ = delayFrames;
    crossfade_ = Fade(false);
  }
  crossfade_.start(true, fadeFrames);
}

void Player::succeed(const Player& previous) {
  enter(previous.lane_, 0, 0);
  crossfade_ = previous.crossfade_;
  if (previous.hold_.isOpen()) hold_ = previous.hold_;
}

void Player::leave(Frames fadeFrames) {
  crossfade_.start(false, fadeFrames);
  if (state_ != State::playing || crossfade_.isSilent()) stop();
}

void Player::drop(Frames fadeFrames) {
  setPaused(true, fadeFrames);
  dropped_ = true;
  if (state_ != State::playing) stop();
}

void Player::setPaused(bool paused, Frames fadeFrames) {
  if (dropped_ || paused == paused_) return;
  paused_ = paused;
  if (state_ == State::waiting) return;
  hold_.start(!paused, fadeFrames);
  if (state_ == State::held) {
    state_ = State::playing;
    report(ReportKind::playerResumed);
  }
  if (hold_.isSilent()) endSpan();
}

void Player::beginSpan() {
  if (state_ == State::waiting && delayLeft_ == 0 && !paused_) {
    state_ = State::playing;
    report(ReportKind::playerStarted);
  }
  if (state_ != State::playing) return;
  while (const auto beat = song_->takeDueBeat()) {
    if (!isLeaving()) report(ReportKind::beat, *beat);
  }
}

Frames Player::steadyFrames() const {
  if (state_ == State::waiting && !paused_) return delayLeft_;
  if (state_ != State::playing) return kForever;
  Frames frames = std::min(song_->framesUntilEnd(), song_->framesUntilBeat());
  for (const Fade* fade : {&crossfade_, &hold_}) {
    if (!fade->isOpen()) frames = std::min(frames, fade->framesLeft());
  }
  return frames;
}

void Player::render(Block& bus, Frames frames) {
  if (state_ == State::waiting && !paused_) delayLeft_ -= frames;
  if (state_ != State::playing) return;
  song_->render(crossfade_, hold_, bus, frames);
  crossfade_.advance(frames);
  hold_.advance(frames);
}

void Player::endSpan() {
  if (state_ != State::playing) return;
  while (const auto stem = song_->takeDamagedStem()) report(ReportKind::stemDamaged, *stem);
  if (song_->framesUntilEnd() == 0) {
    report(ReportKind::playerFinished);
    stop();
  } else if (crossfade_.isSilent() || (hold_.isSilent() && isLeaving())) {
    stop();
  } else if (hold_.isSilent()) {
    state_ = State::held;
    crossfade_ = Fade();  // What it was crossing with is gone, so it resumes at full level.
    report(ReportKind::playerHeld);
  }
}

void Player::stop() {
  if (state_ == State::playing || state_ == State::held) report(ReportKind::playerStopped, song_->fileFrame());
  state_ = State::over;
}

void Player::describe(PlayerStatus& status) const {
  song_->describe(status);
  const bool playing = state_ == State::playing;
  status.fade = playing ? crossfade_.level() * hold_.level() : 0;
  if (!playing) {
    status.state = state_ == State::held ? TrackState::held : TrackState::waiting;
  } else if (isLeaving() || paused_) {
    status.state = TrackState::fadingOut;
  } else {
    status.state = crossfade_.isMoving() || hold_.isMoving() ? TrackState::fadingIn : TrackState::playing;
  }
}

}  // namespace segue
