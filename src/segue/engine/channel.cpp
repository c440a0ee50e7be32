#include "segue/engine/channel.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace segue {
namespace {

/// Beyond this many, the older songs of a flurry of changes are hurried out, to bound the work of decoding.
constexpr int kMaxLeavingSongs = 4;

}  // namespace

void Channel::follow(const Cue& cue, bool paused) {
  for (Player& deck : decks_) {
    if (deck.isActiveIn(id_) && deck.id() <= cue.dropThrough) deck.drop(framesOf(kHoldFadeMs));
  }
  if (lead_ <= cue.dropThrough) setLead(0);

  const auto [first, second] = cue.songs;
  const bool isOnCue = lead_ == first || (lead_ != 0 && lead_ == second);
  if (paused || isOnCue) pending_.reset();
  if (!paused && !isOnCue) changeWhenDue(first, cue.change);
  if (!paused && lead_ == first && second != 0) succeedLead(second);

  // After the change, so that a held song which is no longer wanted is not heard again.
  for (Player& deck : decks_) {
    if (deck.isActiveIn(id_)) deck.setPaused(paused, framesOf(kHoldFadeMs));
  }
}

void Channel::advance(Frames frames) {
  if (pending_) pending_->framesLeft -= frames;
  const Player* lead = find(lead_);
  if (lead != nullptr && lead->state() == Player::State::playing) framesSinceChange_ += frames;
}

Player* Channel::find(PlayerId song) const {
  const auto deck = std::ranges::find(decks_, song, &Player::id);
  return deck != decks_.end() ? &*deck : nullptr;
}

void Channel::setLead(PlayerId song) {
  if (song == lead_) return;
  previousLead_ = std::exchange(lead_, song);
  reporter_.report(ReportKind::leadChanged, song, id_);
}

void Channel::succeedLead(PlayerId successor) {
  const Player* lead = find(lead_);
  Player* next = find(successor);
  if ((lead != nullptr && lead->isActive()) || next == nullptr || !next->canEnter()) return;
  if (next->song().startsMidway()) {
    next->enter(id_, 0, framesOf(kHoldFadeMs));
  } else if (lead != nullptr) {
    next->succeed(*lead);
  } else {
    next->enter(id_, 0, 0);
  }
  setLead(successor);
}

void Channel::changeWhenDue(PlayerId song, const Change& change) {
  Player* incoming = find(song);
  if (song != 0 && (incoming == nullptr || !incoming->canEnter())) {
    pending_.reset();
    return;
  }
  if (!pending_ || pending_->song != song || pending_->change != change) {
    pending_ = PendingChange{song, change, framesToWait(change)};
  }
  const Player* lead = find(lead_);
  if (pending_->framesLeft > 0 && lead != nullptr && lead->isActive()) return;

  pending_.reset();
  const Frames fadeFrames = incoming != nullptr ? fadeInFrames(*incoming, change) : 0;
  setLead(song);
  fadeOutAllBut(song, framesOf(change.fadeOutMs));
  if (incoming != nullptr) incoming->enter(id_, framesOf(change.delayMs), fadeFrames);
  framesSinceChange_ = 0;
}

Frames Channel::framesToWait(const Change& change) const {
  const Player* lead = find(lead_);
  if (lead == nullptr || lead->state() == Player::State::waiting) return 0;
  return lead->song().framesUntil(change.at, std::max<Frames>(framesOf(change.minPlayMs) - framesSinceChange_, 0));
}

Frames Channel::fadeInFrames(const Player& incoming, const Change& change) const {
  bool anyLaneSounds = false;
  bool thisLaneSounds = false;
  for (const Player& deck : decks_) {
    if (deck.state() != Player::State::playing) continue;
    anyLaneSounds = true;
    thisLaneSounds = thisLaneSounds || (deck.isActiveIn(id_) && deck.canEnter());
  }
  if (thisLaneSounds || change.fadesInFromSilence) return framesOf(change.fadeInMs);
  // It crosses with what a pause is holding or dropping; and a start in mid-song would click without a fade.
  return anyLaneSounds || incoming.song().startsMidway() ? framesOf(kHoldFadeMs) : 0;
}

void Channel::fadeOutAllBut(PlayerId song, Frames fadeFrames) {
  const Player* outgoing = find(previousLead_);
  const bool interruptsCrossfade = outgoing != nullptr && outgoing->crossfade().isMoving();
  int leaving = 0;
  for (Player& deck : std::views::reverse(decks_)) {
    if (!deck.isActiveIn(id_) || deck.id() == song) continue;
    const Frames frames = ++leaving > kMaxLeavingSongs ? std::min(fadeFrames, framesOf(kVolumeRampMs)) : fadeFrames;
    // Both sides of an interrupted crossfade leave together, which keeps the power constant. Older songs keep their
    // deadlines, or a flurry of changes would put them off for ever.
    const bool joinsFade = !deck.isLeaving() || (interruptsCrossfade && leaving <= 2);
    if (joinsFade || frames < deck.crossfade().framesLeft()) deck.leave(frames);
  }
}

}  // namespace segue
