#include "segue/engine/stinger_queue.hpp"

#include <algorithm>
#include <cmath>

namespace segue {

StingerQueue::StingerQueue(int outputRate, const std::vector<Player*>& players, EffectVoices& voices,
                           Reporter& reporter)
    : outputRate_(outputRate), players_(players), voices_(voices), reporter_(reporter) {
  waiting_.reserve(kMaxEffectsInFlight);
}

void StingerQueue::startThoseDue(const MusicToFollow& music, bool areCuesTaken) {
  steadyFrames_ = OutputFrames::forever();
  std::erase_if(waiting_, [&](Stinger& stinger) {
    SharedVoice& voice = *stinger.voice;
    voice.controls.refresh();
    const bool isStopped = voice.controls.value().isStopped;
    const Verdict verdict = isStopped ? Verdict::drop : judge(stinger, music, areCuesTaken);
    if (verdict == Verdict::wait) return false;
    if (verdict == Verdict::tooLate) reporter_.send(Report::about(voice.spec.id, ReportKind::voiceTooLate));
    if (verdict == Verdict::start) {
      voices_.start(voice);
    } else {
      reporter_.send(Report::ofEnd(voice.spec.id, isStopped ? FinishReason::stopped : FinishReason::dropped));
    }
    return true;
  });
}

StingerQueue::Verdict StingerQueue::judge(Stinger& stinger, const MusicToFollow& music, bool areCuesTaken) {
  const bool isOnOneBeat = stinger.voice->spec.landing.beat.has_value();
  const Player* leader = isOnOneBeat ? music.game : music.heard;
  const auto found = std::ranges::find(players_, stinger.player, [](const Player* each) { return each->spec().id; });
  if (found != players_.end()) {
    const Player& followed = **found;
    if (countDown(stinger, followed) == Verdict::start) return Verdict::start;
    if (followed.isUnderWay() && !followed.isBeingAbandoned()) stinger.isHeld = followed.isHeld();
    // With nothing new to follow, a track that is fading out still gives the time.
    const bool isReplaced = leader != nullptr && leader != &followed && &followed != music.game;
    if (followed.isUnderWay() && !followed.hasFinished() && !isReplaced) return Verdict::wait;
  }
  if (!areCuesTaken && (leader == nullptr || stinger.player != PlayerId::none)) return Verdict::wait;

  // It belongs to a track that has been left, or to a game that was left during a pause.
  if (stinger.player != PlayerId::none && (isOnOneBeat || stinger.isHeld)) return Verdict::drop;
  if (isOnOneBeat && music.isAboutToStart) return Verdict::wait;
  return leader != nullptr ? follow(stinger, *leader) : Verdict::start;
}

StingerQueue::Verdict StingerQueue::follow(Stinger& stinger, const Player& player) {
  const Landing& landing = stinger.voice->spec.landing;
  const Timeline& timeline = player.timeline();
  const Playhead& playhead = player.playhead();
  const Grid& grid = timeline.layout().grid;
  const OutputFrames lead = framesBeforeEntry(stinger);
  stinger.player = player.spec().id;
  if (landing.beat && grid.framesPerBeat > 0) {
    const double heard = player.isHeld() ? playhead.placeAfter(0)
                                         : playhead.placeAfter((landing.heardFrame - reporter_.frame()).asDouble());
    const TimelineFrames origin = timeline.placeOf(FileFrames(), timeline.passAt(TimelineFrames(std::llround(heard))));
    stinger.deadline = {origin.asDouble() + grid.firstBeat + *landing.beat * grid.framesPerBeat};
    if (stinger.deadline.place < playhead.placeAfter(lead.asDouble() - 0.5)) return Verdict::tooLate;
  } else {
    stinger.deadline = findMoment(landing.moment, lead, timeline, playhead);
    // The track finishes too soon for the stinger's pickup, which then waits for the next track.
    if (stinger.deadline.framesFrom(playhead) < lead) stinger.deadline = Deadline::endingAt(TimelineFrames::forever());
  }
  return countDown(stinger, player);
}

StingerQueue::Verdict StingerQueue::countDown(const Stinger& stinger, const Player& player) {
  const OutputFrames framesLeft = stinger.deadline.framesFrom(player.playhead()) - framesBeforeEntry(stinger);
  if (framesLeft <= OutputFrames()) return Verdict::start;
  if (player.state() == Player::State::playing && !player.isOutOfData())
    steadyFrames_ = std::min(steadyFrames_, framesLeft);
  return Verdict::wait;
}

OutputFrames StingerQueue::framesBeforeEntry(const Stinger& stinger) const {
  const SharedVoice& voice = *stinger.voice;
  return OutputFrames(std::llround(voice.spec.landing.entrySeconds * outputRate_ /
                                   (voice.controls.value().pitch * voices_.speedOf(voice.spec.bus))));
}

}  // namespace segue
