#include "segue/engine/channel.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace segue {
namespace {

/// Beyond this many, the older players of a flurry of changes are hurried out, to bound the work of decoding.
constexpr int kMaxLeavingPlayers = 4;

/// Whether the new player's first frame comes straight after the last of a pass of the old one, with no fade.
bool joinsEndToStart(const Change& change) {
  const bool isCut = change.fadeOutMs == 0 && change.fadeInMs == 0 && change.delayMs == 0;
  return change.isContinuation || (isCut && change.trigger.moment == Moment::loopEnd);
}

}  // namespace

Player* Channel::find(PlayerId id) const {
  const auto found = std::ranges::find(players_, id, [](const Player* player) { return player->spec().id; });
  return found != players_.end() ? *found : nullptr;
}

bool Channel::isActiveHere(const Player& player) const { return player.isActive() && player.spec().channel == slot_; }

std::span<const Cue> Channel::upcomingCues(const ChannelPlan& plan) const {
  return {std::ranges::upper_bound(plan.cues, lastCue_, {}, &Cue::id), plan.cues.end()};
}

bool Channel::awaits(PlayerId player, const ChannelPlan& plan) const {
  return std::ranges::count(upcomingCues(plan), player, &Cue::player) > 0;
}

void Channel::holdOrAbandon(const ChannelPlan& plan) {
  for (Player* player : players_) {
    if (!isActiveHere(*player)) continue;
    if (player->cue() <= plan.abandonedThrough) player->abandon(framesOf(kHoldFadeMs));
    if (plan.isHeld) player->setHeld(true, framesOf(kHoldFadeMs));
  }
  if (lastCue_ <= plan.abandonedThrough) front_ = PlayerId::none;
}

void Channel::followCues(const ChannelPlan& plan) {
  std::span<const Cue> upcoming = upcomingCues(plan);
  OutputFrames framesLeft;
  while (!upcoming.empty() && mayTake(upcoming.front(), plan) && isReady(upcoming)) {
    framesLeft = countDownTo(upcoming.front());
    if (!framesLeft.isZero()) break;
    take(upcoming.front());
    upcoming = upcoming.subspan(1);
  }
  if (framesLeft.isZero()) wait_.reset();

  // These come after the change. So a held player that is no longer wanted is not heard again, and one on its way out
  // keeps the layers that it had, whatever the facts have become.
  for (Player* player : players_) {
    if (!plan.isHeld && isActiveHere(*player)) player->setHeld(false, framesOf(kHoldFadeMs));
  }
  for (const Cue& cue : plan.cues) {
    Player* player = find(cue.player);
    if (player != nullptr && !player->isLeaving()) player->setControls(cue.controls);
  }

  Player* next = framesLeft.isZero() ? nullptr : find(upcoming.front().player);
  if (next != nullptr && joinsEndToStart(upcoming.front().change)) {
    Player& front = *find(front_);
    front.leadInto(*next, wait_ ? framesLeft : front.framesUntil(Moment::finish));
  }
}

bool Channel::mayTake(const Cue& cue, const ChannelPlan& plan) const {
  // A cue for a finish means that of the cue before it. If the channel has taken another, the director has yet to hear.
  if (cue.change.trigger.moment == Moment::finish && (&cue == plan.cues.data() || (&cue - 1)->id != lastCue_))
    return false;
  // While a pause is fading the music out, it goes on over a seam as it would within one file.
  const Player* front = find(front_);
  return !plan.isHeld || (cue.change.isContinuation && front != nullptr && !front->hold().isSilent());
}

// A change also waits for the players that continue from it, or it could lead straight into a gap. Once the music has
// come to its end there is a gap anyway, and the next player is not kept waiting.
bool Channel::isReady(std::span<const Cue> upcoming) const {
  const auto hasPlayerReady = [this](const Cue& cue) {
    const Player* player = find(cue.player);
    return cue.player == PlayerId::none || (player != nullptr && player->canEnter());
  };
  if (!hasPlayerReady(upcoming.front())) return false;
  const Change& change = upcoming.front().change;
  if (change.isContinuation || change.trigger.moment == Moment::finish) return true;
  for (const Cue& cue : upcoming.subspan(1)) {
    if (!cue.change.isContinuation) break;
    if (!hasPlayerReady(cue)) return false;
  }
  return true;
}

/// The frames until the cue is due.
OutputFrames Channel::countDownTo(const Cue& cue) {
  const Trigger& trigger = cue.change.trigger;
  if (wait_ && (wait_->cue != cue.id || wait_->trigger != trigger)) wait_.reset();
  const Player* front = find(front_);
  if (front == nullptr || !front->isActive()) return {};
  // This needs no count: the player ends a span when it finishes.
  if (trigger.moment == Moment::finish) return OutputFrames::forever();
  // One that is not moving has no moment to wait for.
  if (front->state() == Player::State::delayed || front->isOutOfData()) return {};
  if (!wait_) {
    const OutputFrames notBefore = std::max(framesOf(trigger.minPlayMs) - playedSinceChange_, OutputFrames());
    wait_ = Wait{cue.id, trigger, front->framesUntil(trigger.moment, notBefore)};
  }
  return wait_->framesLeft;
}

void Channel::advance(OutputFrames frames) {
  if (wait_) wait_->framesLeft -= frames;
  const Player* front = find(front_);
  if (front != nullptr && front->state() == Player::State::playing) playedSinceChange_ += frames;
}

void Channel::extend(Player& extension) {
  const PlayerId id = extension.spec().id;
  if (Player* player = find(id)) player->extendFrom(extension);
  if (id == front_) wait_.reset();  // Its end may be known now.
  reporter_.send(Report::about(id, slot_, ReportKind::playerExtended));
}

void Channel::take(const Cue& cue) {
  lastCue_ = cue.id;
  reporter_.send(Report::about(cue.player, slot_, ReportKind::cueTaken, static_cast<std::int64_t>(cue.id)));
  // A second stop leaves the fade of the first as it is.
  if (cue.player == PlayerId::none && front_ == PlayerId::none) return;

  Player* outgoing = find(std::exchange(front_, cue.player));
  Player* incoming = find(cue.player);
  if (incoming != nullptr && incoming->state() == Player::State::stopped) {
    incoming->rewind();
    const auto place = std::ranges::find(players_, incoming);
    std::rotate(place, place + 1, players_.end());  // It is the newest now.
  }
  const Change& change = cue.change;
  if (incoming != nullptr && outgoing != nullptr && joinsEndToStart(change)) incoming->followOnFrom(*outgoing);

  const bool followsFinishedTrack = change.isContinuation && outgoing != nullptr && !outgoing->isActive();
  if (followsFinishedTrack) {
    if (incoming != nullptr) incoming->enterInPlaceOf(cue.id, *outgoing, framesOf(kHoldFadeMs));
    return;
  }
  const OutputFrames fadeIn = incoming != nullptr ? fadeInFrames(*incoming, change) : OutputFrames();
  const bool interruptsCrossfade = outgoing != nullptr && outgoing->crossfade().isMoving();
  fadeOutAllBut(cue.player, framesOf(change.fadeOutMs), interruptsCrossfade);
  if (incoming != nullptr) incoming->enter(cue.id, framesOf(change.delayMs), fadeIn);
  playedSinceChange_ = {};
}

OutputFrames Channel::fadeInFrames(const Player& incoming, const Change& change) const {
  const auto soundsHere = [&](const Player* player) {
    return isActiveHere(*player) && player->state() == Player::State::playing && player->canEnter();
  };
  if (change.fadesInFromSilence || std::ranges::any_of(players_, soundsHere)) return framesOf(change.fadeInMs);

  // From silence a track starts at full level, with two exceptions. It crosses with what a pause is fading out on its
  // bus, and a start in the middle of a file would click.
  const auto fadesForPause = [&](const Player* player) {
    return player->isFadingForPause() && player->spec().bus == incoming.spec().bus;
  };
  return framesOf(incoming.startsMidway() || std::ranges::any_of(players_, fadesForPause) ? kHoldFadeMs : 0);
}

void Channel::fadeOutAllBut(PlayerId player, OutputFrames fade, bool interruptsCrossfade) {
  int leaving = 0;
  for (Player* each : std::views::reverse(players_)) {
    if (!isActiveHere(*each) || each->spec().id == player) continue;
    const OutputFrames frames = ++leaving > kMaxLeavingPlayers ? std::min(fade, framesOf(kVolumeRampMs)) : fade;
    // Both sides of an interrupted crossfade leave together, which keeps the power constant. An older player only ever
    // speeds up, or a flurry of changes would keep it sounding for ever.
    const bool isInThatCrossfade = interruptsCrossfade && leaving <= 2;
    const bool takesThisFade = !each->isLeaving() || isInThatCrossfade;
    if (takesThisFade || frames < each->crossfade().framesLeft()) each->leave(frames);
  }
}

}  // namespace segue
