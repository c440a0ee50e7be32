#include "segue/engine/channel.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace segue {
namespace {

/// Beyond this many, the older players of a flurry of changes are hurried out, to bound the work of decoding.
constexpr int kMaxLeavingPlayers = 4;
/// The same for tails that are ringing out.
constexpr int kMaxRingingTails = 8;
/// A change to the same position in a track that is still arriving waits until it has this much beyond that place.
constexpr double kSecondsPastSamePosition = 2;

/// Whether the new player's first frame comes straight after the last of a pass of the old one, with no fade.
bool joinsEndToStart(const Change& change, const Player& old) {
  if (change.delayMs != 0 || change.trigger.overlapMs != 0 || change.entersAtSamePosition) return false;
  const auto isNone = [&](float fadeMs, bool isNamed) {
    return fadeMs == 0 || (!isNamed && old.spec().layout.hasExit());
  };
  const bool isCut = isNone(change.fadeOutMs, change.namesFadeOut) && isNone(change.fadeInMs, change.namesFadeIn);
  return change.isContinuation || (isCut && change.trigger.moment == Moment::end);
}

/// Whether it has come to a point that its score gives for the next track to land on.
bool isAtExit(const Player* player) {
  return player != nullptr && player->hasFinished() && player->spec().layout.hasExit();
}

/// The output frames of the incoming player that sound before it lands.
double pickupFrames(const Player* incoming, const Change& change) {
  return incoming != nullptr && change.landsOnEntry && !change.entersAtSamePosition ? incoming->pickupFrames() : 0;
}

double secondsFromEntryToExit(const Player& player) {
  const TrackLayout& layout = player.spec().layout;
  return (layout.exitOrEnd() - layout.entry).asDouble() / layout.sampleRate;
}

OutputFrames framesToFinish(const Player& player) {
  return player.playhead().framesToReach(player.timeline().finish());
}

/// The output frames until the deadline, for placing `incoming`. Only a resampler can fall between two frames.
double framesToLanding(const Deadline& deadline, const Player& front, const Player& incoming) {
  const Playhead& playhead = front.playhead();
  return incoming.isResampled() ? (deadline.place - playhead.placeAfter(0)) / playhead.pace()
                                : deadline.framesFrom(playhead).asDouble();
}

}  // namespace

Player* Channel::find(PlayerId id) const {
  if (id == PlayerId::none) return nullptr;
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

bool Channel::isAboutToStart(const ChannelPlan& plan) const {
  const Player* old = front();
  if (old != nullptr && old->state() == Player::State::delayed) return true;
  const std::span<const Cue> upcoming = upcomingCues(plan);
  if (upcoming.empty() || upcoming.front().player == PlayerId::none) return false;
  return old == nullptr || upcoming.front().change.trigger.moment == Moment::now;
}

void Channel::holdOrAbandon(const ChannelPlan& plan) {
  isHeld_ = plan.isHeld;
  for (Player* player : players_) {
    if (!isActiveHere(*player)) continue;
    if (player->cue() <= plan.abandonedThrough) player->abandon(framesOf(kHoldFadeMs));
    if (plan.isHeld) player->setHeld(true, framesOf(kHoldFadeMs));
  }
  if (lastCue_ <= plan.abandonedThrough) front_ = PlayerId::none;
}

void Channel::followCues(const ChannelPlan& plan) {
  std::span<const Cue> upcoming = upcomingCues(plan);
  if (wait_ && (upcoming.empty() || upcoming.front().id != wait_->cue)) callOffWait();
  steadyFrames_ = OutputFrames::forever();
  OutputFrames framesLeft;
  while (!upcoming.empty() && mayTake(upcoming.front(), plan) && isReady(upcoming)) {
    framesLeft = approach(upcoming.front());
    if (!framesLeft.isZero()) break;
    take(upcoming.front());
    upcoming = upcoming.subspan(1);
  }
  if (framesLeft.isZero() && wait_ && !wait_->isCommitted()) wait_.reset();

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
  if (next != nullptr && joinsEndToStart(upcoming.front().change, *front())) front()->leadInto(*next, framesLeft);
}

bool Channel::mayTake(const Cue& cue, const ChannelPlan& plan) const {
  // A cue for a finish means that of the cue before it. If the channel has taken another, the director has yet to hear.
  if (cue.change.trigger.moment == Moment::finish && (&cue == plan.cues.data() || (&cue - 1)->id != lastCue_))
    return false;
  // While a pause is fading the music out, it goes on over a seam as it would within one file.
  const bool isSeam = cue.change.isContinuation || (wait_ && wait_->isCommitted());
  return !plan.isHeld || (isSeam && front() != nullptr && !front()->hold().isSilent());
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
  if (change.isContinuation || change.trigger.moment == Moment::finish || (wait_ && wait_->isCommitted())) return true;
  const Player* incoming = find(upcoming.front().player);
  if (change.entersAtSamePosition && incoming != nullptr && !hasDataForSamePosition(*incoming)) return false;
  for (const Cue& cue : upcoming.subspan(1)) {
    if (!cue.change.isContinuation) break;
    if (!hasPlayerReady(cue)) return false;
  }
  return true;
}

bool Channel::hasDataForSamePosition(const Player& incoming) const {
  const Player* old = front();
  const TrackLayout& layout = incoming.spec().layout;
  if (old == nullptr || !old->isUnderWay() || layout.arrived >= layout.loop.end) return true;
  const double frame = incoming.timeline().frameOf(old->timeline().positionAt(old->playhead().placeAfter(0)));
  return frame + kSecondsPastSamePosition * layout.sampleRate < layout.arrived.asDouble();
}

Channel::Wait Channel::findWait(const Cue& cue, const Player& front) const {
  const Change& change = cue.change;
  const Player* incoming = find(cue.player);
  // The bank's times are those of the music, which may have another speed.
  const double minPlayLeft =
      (framesOf(change.trigger.minPlayMs).asDouble() - sinceChange_.placeAfter(0)) / front.speed();
  const double room = pickupFrames(incoming, change) - framesOf(change.delayMs).asDouble() / front.speed();
  const OutputFrames notBefore(std::llround(std::max({minPlayLeft, room, 0.0})));
  Wait wait{cue.id, change.trigger, findMoment(change.trigger.moment, notBefore, front.timeline(), front.playhead())};
  if (change.trigger.overlapMs > 0 && incoming != nullptr) {
    // Each track needs room for a crossfade at both of its ends.
    const double seconds = std::min(
        {change.trigger.overlapMs / 1000.0, secondsFromEntryToExit(front) / 2, secondsFromEntryToExit(*incoming) / 2});
    wait.deadline.place -= std::round(seconds * front.spec().layout.sampleRate);
  }
  return wait;
}

/// Gives the frames until the cue is due, and starts its player's pickup on the way there.
OutputFrames Channel::approach(const Cue& cue) {
  const Trigger& trigger = cue.change.trigger;
  const bool waitsForFinish = trigger.moment == Moment::finish;
  Player* old = front();
  if (old == nullptr || !old->isActive() || old->hasFinished()) return {};
  // One that is not moving has no moment to wait for, but it will finish in the end.
  if (waitsForFinish && (old->isWaitingToStart() || old->isOutOfData())) return OutputFrames::forever();
  if (!waitsForFinish && (old->state() == Player::State::delayed || old->isOutOfData())) return {};

  // A finish moves when the player stops looping, so it is looked up each time.
  const bool hasPickupBegun = wait_ && wait_->startedEarly != PlayerId::none;
  if (wait_ && !hasPickupBegun && (waitsForFinish || wait_->trigger != trigger)) callOffWait();
  Wait& wait = wait_ ? *wait_ : wait_.emplace(findWait(cue, *old));
  old->leaveAfterPass(wait.deadline.lastPass);

  const OutputFrames framesLeft = wait.deadline.framesFrom(old->playhead());
  if (framesLeft != OutputFrames::forever()) {
    if (!framesLeft.isZero()) steadyFrames_ = framesLeft;
    if (Player* incoming = find(cue.player)) startPickupIfDue(cue, *incoming, wait);
  }
  return framesLeft;
}

// If the old track finishes too soon for the whole pickup, the entry still lands on time, after what fits of it.
void Channel::startPickupIfDue(const Cue& cue, Player& incoming, Wait& wait) {
  const Change& change = cue.change;
  if (pickupFrames(&incoming, change) == 0) return;
  const double toEntry =
      framesToLanding(wait.deadline, *front(), incoming) + framesOf(change.delayMs).asDouble() / incoming.speed();
  constexpr double kRoundingError = 1e-3;
  const OutputFrames toStart(static_cast<Frames>(std::ceil(toEntry - incoming.pickupFrames() - kRoundingError)));
  if (toStart > OutputFrames()) {
    steadyFrames_ = std::min(steadyFrames_, toStart);
    return;
  }
  incoming.landIn(toEntry);
  OutputFrames fade = framesOf(change.namesFadeIn ? change.fadeInMs : 0);
  if (change.trigger.overlapMs > 0) fade = framesToFinish(*front());
  start(cue, incoming, front(), incoming.startsMidway() ? std::max(fade, framesOf(kVolumeRampMs)) : fade, {});
  wait.startedEarly = cue.player;
}

/// The cue has been withdrawn or changed. The player in front goes on as if it had never been there.
void Channel::callOffWait() {
  Player* early = wait_ ? find(wait_->startedEarly) : nullptr;
  if (early != nullptr && early->isActive()) early->leave(framesOf(kHoldFadeMs));
  if (front() != nullptr) front()->leaveAfterPass(kForever);
  wait_.reset();
}

OutputFrames Channel::framesUntilChange() const {
  const bool waits = wait_ && wait_->trigger.moment != Moment::finish && front() != nullptr;
  const OutputFrames frames = waits ? wait_->deadline.framesFrom(front()->playhead()) : OutputFrames();
  return frames != OutputFrames::forever() ? frames : OutputFrames();
}

void Channel::advance(OutputFrames frames) {
  const Player* player = front();
  if (player == nullptr || player->state() != Player::State::playing) return;
  sinceChange_.setStep(static_cast<FixedFrames>(static_cast<double>(kOneFrame) * player->speed()));
  sinceChange_.advance(frames);
}

void Channel::extend(Player& extension) {
  const PlayerId id = extension.spec().id;
  if (Player* player = find(id)) player->extendFrom(extension);
  if (id == front_ && wait_ && !wait_->isCommitted()) wait_.reset();  // Its end may be known now.
  reporter_.send(Report::about(id, slot_, ReportKind::playerExtended));
}

void Channel::take(const Cue& cue) {
  const std::optional<Wait> wait = std::exchange(wait_, std::nullopt);
  lastCue_ = cue.id;
  reporter_.send(Report::about(cue.player, slot_, ReportKind::cueTaken, static_cast<std::int64_t>(cue.id)));
  // A second stop leaves the fade of the first as it is.
  if (cue.player == PlayerId::none && front_ == PlayerId::none) return;

  const Change& change = cue.change;
  Player* outgoing = find(std::exchange(front_, cue.player));
  const bool followsOn =
      change.isContinuation && outgoing != nullptr && (!outgoing->isActive() || outgoing->hasFinished());
  const bool overlaps = change.trigger.overlapMs > 0 && outgoing != nullptr && outgoing->isUnderWay() && !followsOn;
  if (!followsOn && !overlaps) {
    sinceChange_ = {};
    positionAtChange_.reset();
    if (outgoing != nullptr && (outgoing->isUnderWay() || wait)) {
      positionAtChange_ =
          outgoing->timeline().positionAt(outgoing->playhead().placeAfter(0)).after(change.delayMs / 1000.0);
    }
  }

  // A player whose pickup has begun needs nothing more.
  Player* incoming = wait && wait->startedEarly != PlayerId::none ? nullptr : find(cue.player);
  OutputFrames fadeIn;
  if (incoming != nullptr) {
    place(*incoming, outgoing, change, wait);
    const bool hasOwnJoin = isAtExit(outgoing) || pickupFrames(incoming, change) > 0;
    const bool isUnfaded = followsOn || (hasOwnJoin && !change.namesFadeIn);
    fadeIn = isUnfaded ? framesOf(incoming->startsMidway() ? kHoldFadeMs : 0) : fadeInFrames(*incoming, change);
  }
  if (overlaps) {
    fadeIn = std::min(framesToFinish(*outgoing), framesOf(kMaxDurationMs));
    outgoing->leave(fadeIn);
  } else if (followsOn || (isAtExit(outgoing) && !change.namesFadeOut)) {
    hurryOldTails();
  } else {
    fadeOutAllBut(cue.player, framesOf(change.fadeOutMs), change.curve,
                  outgoing != nullptr && outgoing->crossfade().isMoving());
  }
  if (incoming == nullptr) return;
  // The delay runs up to the entry. From silence there is nothing to land on, and it comes before the pickup.
  const OutputFrames pickup(outgoing != nullptr ? std::llround(pickupFrames(incoming, change) * incoming->speed()) : 0);
  start(cue, *incoming, outgoing, fadeIn, std::max(framesOf(change.delayMs) - pickup, OutputFrames()));
}

/// Sets where in its file the player will start.
void Channel::place(Player& incoming, Player* outgoing, const Change& change, const std::optional<Wait>& wait) {
  if (incoming.state() == Player::State::stopped) {
    incoming.rewind();
    const auto found = std::ranges::find(players_, &incoming);
    std::rotate(found, found + 1, players_.end());  // It is the newest now.
  }
  if (incoming.state() != Player::State::ready || outgoing == nullptr) return;
  if (change.entersAtSamePosition && positionAtChange_) {
    return incoming.moveTo(positionAtChange_->after(change.isContinuation ? secondsFromEntryToExit(*outgoing) : 0));
  }
  const bool landsOnExit = isAtExit(outgoing) && wait && change.delayMs == 0 && !incoming.startsMidway();
  if (landsOnExit) incoming.landIn(framesToLanding(wait->deadline, *outgoing, incoming));
  if (joinsEndToStart(change, *outgoing)) incoming.followOnFrom(*outgoing);
}

void Channel::start(const Cue& cue, Player& incoming, const Player* outgoing, OutputFrames fade,
                    OutputFrames delay) const {
  const bool wasReady = incoming.state() == Player::State::ready;
  incoming.setControls(cue.controls);
  incoming.enter(cue.id, delay, fade, cue.change.curve);
  if (outgoing == nullptr || !wasReady) return;
  const bool goesOnAtSameLevel = cue.change.isContinuation && fade.isZero() && delay.isZero();
  if (goesOnAtSameLevel) incoming.takeOverCrossfade(*outgoing);
  if (cue.change.isContinuation || isHeld_) incoming.takeOverHold(*outgoing);
}

OutputFrames Channel::fadeInFrames(const Player& incoming, const Change& change) const {
  const auto soundsHere = [&](const Player* player) {
    return isActiveHere(*player) && player->state() == Player::State::playing && !player->isBeingAbandoned();
  };
  if (change.fadesInFromSilence || std::ranges::any_of(players_, soundsHere)) return framesOf(change.fadeInMs);

  // From silence a track starts at full level, with two exceptions. It crosses with what a pause is fading out on its
  // bus, and a start in the middle of a file would click.
  const auto fadesForPause = [&](const Player* player) {
    return player->isFadingForPause() && player->spec().bus == incoming.spec().bus;
  };
  return framesOf(incoming.startsMidway() || std::ranges::any_of(players_, fadesForPause) ? kHoldFadeMs : 0);
}

void Channel::fadeOutAllBut(PlayerId player, OutputFrames fade, FadeCurve curve, bool interruptsCrossfade) {
  int leaving = 0;
  for (Player* each : std::views::reverse(players_)) {
    if (!isActiveHere(*each) || each->spec().id == player) continue;
    const OutputFrames frames = ++leaving > kMaxLeavingPlayers ? std::min(fade, framesOf(kVolumeRampMs)) : fade;
    // Both sides of an interrupted crossfade leave together, which keeps the power constant. An older player only ever
    // speeds up, or a flurry of changes would keep it sounding for ever. In a linear fade all leave together, since
    // they may be one piece, whose gains must add up to 1.
    const bool isInThatCrossfade = interruptsCrossfade && (leaving <= 2 || curve == FadeCurve::linear);
    const bool takesThisFade = !each->isLeaving() || isInThatCrossfade;
    if (takesThisFade || frames < each->crossfade().framesLeft()) each->leave(frames, curve);
  }
}

void Channel::hurryOldTails() {
  int ringing = 0;
  for (Player* each : std::views::reverse(players_)) {
    const bool rings = isActiveHere(*each) && each->hasFinished() && !each->isLeaving();
    if (rings && ++ringing > kMaxRingingTails) each->leave(framesOf(kVolumeRampMs));
  }
}

}  // namespace segue
