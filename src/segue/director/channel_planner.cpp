#include "segue/director/channel_planner.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "segue/engine/ramp.hpp"

namespace segue {
namespace {

using State = ChannelPlanner::State;

[[maybe_unused]] bool invariantHolds(State state, const Lineup& lineup) {
  const auto waitsForFinish = [](const PlannedCue& cue) { return cue.change.trigger.moment == Moment::finish; };
  const PlayerRecord* front = lineup.front.record.get();
  const auto& upcoming = lineup.upcoming;
  if (!std::ranges::is_sorted(upcoming, {}, &PlannedCue::id)) return false;
  switch (state) {
    case State::silent:
      return front == nullptr && upcoming.empty();
    case State::changing:
      return !upcoming.empty() && !waitsForFinish(upcoming.front()) &&
             std::all_of(upcoming.begin() + 1, upcoming.end(), waitsForFinish);
    case State::bridging:
      return front != nullptr && front->isBridge && !upcoming.empty() && std::ranges::all_of(upcoming, waitsForFinish);
    case State::playing:
      break;
  }
  return front != nullptr && !front->isBridge && !front->hasFinished && std::ranges::all_of(upcoming, waitsForFinish);
}

constexpr Change kSeek{.namesFadeOut = true,
                       .namesFadeIn = true,
                       .fadeOutMs = kVolumeRampMs,
                       .fadeInMs = kVolumeRampMs,
                       .landsOnEntry = false};

RecordPtr copyForNewPlayer(const PlayerRecord& record) {
  auto copy = std::make_shared<PlayerRecord>(record);
  copy->id = PlayerId::none;
  copy->files.clear();
  copy->phase = PlayerRecord::Phase::unheard;
  copy->hasFinished = copy->isAbandoned = copy->isForgotten = false;
  return copy;
}

}  // namespace

void ChannelPlanner::setState(State state) {
  assert(invariantHolds(state, lineup_));
  state_ = state;
  consumeRandomNumbersOfNextTrack();
}

// Only the next track's pick is final. Those beyond it, and what follows `once`, may yet be thrown away.
void ChannelPlanner::consumeRandomNumbersOfNextTrack() {
  if (lineup_.upcoming.empty() || (state_ == State::playing && request_.once)) return;
  picker_.consumeRandomNumbers(lineup_.nextTrack().search);
}

void ChannelPlanner::request(MusicRequest request) {
  // One more rule that stops changes nothing, and must not cut a bridge to silence short.
  if (request.music.empty() && request_.music.empty() && request.origin.chosenBy == ChosenBy::rule) return;
  if (request.music != request_.music || request.once || request_.once) lineup_.withdrawAfter(cueForRequest());
  request_ = std::move(request);
  loader_.allowRetries();
  planRequest();
}

// A track that belongs to the request is kept if there is one: first the front, then the one that is on its way.
void ChannelPlanner::planRequest() {
  const RecordPtr front = lineup_.front.record;
  const RecordPtr onItsWay = isChangeUnderWay() ? lineup_.nextTrack().record : nullptr;
  // If the front's own track is on its way again, that is a restart or an edit, and it goes ahead.
  const bool isReplacingFront = front && onItsWay && onItsWay != front && onItsWay->track() == front->track();
  const bool keepsOwnPlace = onItsWay && isGoingToOwnPlace() && picker_.find(request_.music, onItsWay->track());
  if (!request_.restart && !isReplacingFront && !keepsOwnPlace && tryKeepFront()) return;

  // Once anything but a change of facts has asked for other music, the front's `minPlayMs` no longer counts.
  if (front && !request_.waitsForMinPlay) front->origin.minPlayMs = 0;
  if (!request_.restart && onItsWay && tryKeepUpcoming()) return;

  lineup_.upcoming.clear();
  appendChange(request_, /*isAfterOnce=*/false);
  lineup_.nextTrack().hasOwnPlace = request_.transition.enter.has_value();
  request_.restart = false;
  setState(State::changing);
}

bool ChannelPlanner::tryKeepFront() {
  if (!lineup_.tryKeepFor(lineup_.front, request_)) return false;
  // A track that is playing and does not loop keeps the successors that are planned for it.
  if (state_ != State::playing || lineup_.front.record->loops) lineup_.upcoming.clear();
  setState(State::playing);
  setOrigin(request_.origin);
  return true;
}

bool ChannelPlanner::tryKeepUpcoming() {
  PlannedCue& cue = lineup_.nextTrack();
  if (!lineup_.tryKeepFor(cue, request_)) return false;
  if (cue.record->loops) lineup_.withdrawAfter(cue);
  resolvePendingChangeAgain();
  return true;
}

void ChannelPlanner::resolvePendingChangeAgain() {
  Change& change = lineup_.upcoming.front().change;
  if (change.isContinuation || lineup_.upcoming.front().hasOwnPlace) return;
  change = transitionFrom(lineup_.front.record.get(), request_).change;
  if (lineup_.upcoming.front().isBridge()) change.entersAtSamePosition = false;
}

ResolvedTransition ChannelPlanner::transitionFrom(const PlayerRecord* from, const MusicRequest& request) const {
  ResolvedTransition transition = resolveTransition(setup_.definition->transitions, from != nullptr ? from->music : "",
                                                    request.music, request.transition);
  if (from != nullptr) transition.change.trigger.minPlayMs = from->origin.minPlayMs;
  return transition;
}

void ChannelPlanner::appendChange(const MusicRequest& request, bool isAfterOnce) {
  ResolvedTransition transition = transitionFrom(lineup_.last().record.get(), request);
  if (isAfterOnce) {
    transition.change.trigger = {Moment::finish};
    transition.change.entersAtSamePosition = false;  // A track that has ended has no position to carry over.
  }
  const bool startsAfresh = request.restart || (isAfterOnce && request.music == request_.music);
  RecordPtr resumed = startsAfresh ? nullptr : findTrackToResume(request.music);
  // The place stays remembered as it is, in case this change never happens.
  if (resumed && (!resumed->hasPlayer() || !transition.enter.empty())) resumed = copyForNewPlayer(*resumed);
  // A track that is still fading out just turns round, and needs no bridge.
  if (resumed && resumed->isUnderWay() && !resumed->isAbandoned && !isAfterOnce) transition.via.clear();
  lineup_.appendChange(request, transition, std::move(resumed));
}

RecordPtr ChannelPlanner::findTrackToResume(const std::string& music) const {
  const PlaylistDefinition* playlist = picker_.playlist(music);
  if (playlist == nullptr || !playlist->remember) return nullptr;
  const auto canResume = [&](const RecordPtr& record) {
    return record && record->music == music && record->mayBeRemembered() && picker_.find(music, record->track());
  };
  // What follows a short `once` is planned before the front has been left.
  if (canResume(lineup_.front.record)) return lineup_.front.record;
  const auto leftOff = leftOffByMusic_.find(music);
  return leftOff != leftOffByMusic_.end() && canResume(leftOff->second) ? leftOff->second : nullptr;
}

void ChannelPlanner::appendWhatFollows() {
  if (request_.once && &lineup_.last() == &cueForRequest()) {
    appendChange(requestAfterOnce_, /*isAfterOnce=*/true);
  } else {
    lineup_.appendNextInPlaylist();
  }
}

void ChannelPlanner::correctTo(RecordPtr record, const Change& change) {
  lineup_.upcoming.clear();
  lineup_.append(std::move(record), change);
  setState(State::changing);
}

void ChannelPlanner::setRequestAfterOnce(MusicRequest request) {
  if (request_.once && request.music != requestAfterOnce_.music) lineup_.withdrawAfter(cueForRequest());
  requestAfterOnce_ = std::move(request);
}

void ChannelPlanner::skip(const Transition& transition) {
  const RecordPtr skipped = cueForRequest().record;
  if (!skipped) return;
  if (!skipped->isMarkedPlayed) picker_.markPlayed(skipped->pick);
  request({.music = request_.music,
           .origin = request_.origin,
           .once = request_.once,
           .restart = true,
           .transition = transition});
}

bool ChannelPlanner::seek(double seconds) {
  PlannedCue& cue = cueForRequest();
  if (!cue.record) return false;
  RecordPtr moved = copyForNewPlayer(*cue.record);
  moved->enter = textOfSeconds(seconds);
  moved->savedSeconds.reset();
  if (state_ == State::playing) {
    moved->movedFrom = cue.record;
    correctTo(std::move(moved), kSeek);
  } else {
    cue.change.entersAtSamePosition = false;
    lineup_.replace(cue, std::move(moved));
  }
  cueForRequest().hasOwnPlace = true;
  return true;
}

void ChannelPlanner::setOrigin(const Origin& origin) {
  request_.origin = origin;
  if (state_ == State::playing || state_ == State::bridging) lineup_.front.record->origin = origin;
  for (PlannedCue& cue : lineup_.upcoming) {
    if (cue.record) cue.record->origin = origin;
  }
}

void ChannelPlanner::abandon() {
  abandonedThrough_ = lineup_.newestId();
  if (lineup_.front.record) lineup_.front.record->isAbandoned = true;
  setFront({});
  lineup_.upcoming.clear();
  request_ = {};
  setState(State::silent);
}

void ChannelPlanner::onTracksReloaded() {
  mayBeEdited_ = true;
  lineup_.withdrawAfter(cueForRequest());
  cueForRequest().search.failed.clear();
  const bool hasNothingToPlay = !cueForRequest().record && !request_.music.empty();
  if (hasNothingToPlay) planRequest();
}

void ChannelPlanner::onTracksDefined() {
  if (lineup_.upcoming.empty()) return;
  lineup_.withdrawAfter(request_.once ? cueForRequest() : lineup_.nextTrack());
}

void ChannelPlanner::swapIfEdited() {
  const RecordPtr record = cueForRequest().record;
  const bool isOpen = record && record->hasPlayer();
  TrackLoader::Outcome outcome = isOpen ? loader_.load(*record, setup_.slot, setup_.bus) : TrackLoader::Outcome();
  // It looks again while the files are loading, and until a change is over: that could yet be taken back to the front,
  // or the engine may already have started the player that is being replaced.
  mayBeEdited_ = (isOpen && !outcome.loaded && !outcome.hasFailed) || isChangeUnderWay();
  filesOfEdit_ = std::move(outcome.files);
  if (!outcome.loaded) return;

  PlayerSpec& fresh = outcome.loaded->spec;
  const TrackLayout& layout = record->loaded->spec.layout;
  // A layout that changes as the files arrive is no edit. What else has changed can be told once they are there.
  if (!layout.isComplete() && fresh.layout.sampleRate == layout.sampleRate) {
    fresh.layout = layout;
    mayBeEdited_ = true;
  }
  if (fresh == record->loaded->spec) {
    // Its gain or its layers' conditions may be new. A new loop or grid must not reach the player as it is extended.
    record->loaded->gain = outcome.loaded->gain;
    if (layout.isComplete()) record->loaded->markers = std::move(outcome.loaded->markers);
    record->loaded->definition.stems = std::move(outcome.loaded->definition.stems);
    return;
  }
  RecordPtr edited = copyForNewPlayer(*record);
  edited->position = FileFrames(record->position.count() * fresh.layout.sampleRate / layout.sampleRate);
  if (state_ == State::playing) return correctTo(std::move(edited));
  lineup_.replace(cueForRequest(), std::move(edited));
}

// A bridge is never swapped. One that cannot be given the rest of its files would never finish.
void ChannelPlanner::leaveBridgeIfStuck() {
  const PlayerRecord& bridge = *lineup_.front.record;
  if (bridge.loaded->spec.layout.isComplete() || TrackLoader::hasSameFiles(bridge)) return;
  lineup_.upcoming.front().change = kCorrection;
  setState(State::changing);
}

// A new engine takes the front's cue again, and its track goes on from where it was last seen.
void ChannelPlanner::onEngineReplaced() {
  PlannedCue front = lineup_.front;
  setFront({});
  if (state_ != State::playing && state_ != State::bridging) return;
  front.change = {.isContinuation = true};
  lineup_.upcoming.push_front(std::move(front));
  setState(State::changing);
}

void ChannelPlanner::observe(const Report& report, const RecordPtr& record) {
  if (report.kind == ReportKind::cueTaken) return onCueTaken(report.takenCue(), record);
  if (!record) return;
  lineup_.replaceIfLost(record, report.kind);
  if (record != lineup_.front.record) return;
  if (report.kind == ReportKind::playerFinished && state_ != State::changing) onFrontFinished();
  // The front is released only once it has finished or been left, so the state is `changing` by then.
  if (report.kind == ReportKind::playerReleased) setFront({});
}

void ChannelPlanner::onCueTaken(CueId id, const RecordPtr& record) {
  if (id <= abandonedThrough_) return;
  if (!lineup_.upcoming.empty() && lineup_.upcoming.front().id == id) {
    setFront(std::move(lineup_.upcoming.front()));
    lineup_.upcoming.pop_front();
    if (!record) return setState(State::silent);
    return setState(record->isBridge ? State::bridging : State::playing);
  }

  // The cue had been withdrawn, but the engine took it before it knew. Its track stays if it will do.
  RecordPtr wanted = cueForRequest().record;
  setFront({.id = id, .record = record});
  if (wanted && !wanted->movedFrom.expired()) wanted->movedFrom = record;
  if (state_ != State::playing && !isGoingToOwnPlace() && tryKeepFront()) return;
  if (state_ == State::changing) return resolvePendingChangeAgain();
  correctTo(std::move(wanted));
}

void ChannelPlanner::onFrontFinished() {
  if (lineup_.upcoming.empty()) appendWhatFollows();
  const bool endsOnce = state_ == State::playing && request_.once;
  // The engine may already have taken a withdrawn cue. The next would then wait for that track to finish, so it is
  // made due now.
  lineup_.upcoming.front().change.trigger = {Moment::now};
  if (endsOnce) request_ = requestAfterOnce_;
  setState(State::changing);
  if (endsOnce) setOrigin(request_.origin);
}

void ChannelPlanner::setFront(PlannedCue cue) {
  const RecordPtr left = std::exchange(lineup_.front, std::move(cue)).record;
  if (left && left->mayBeRemembered()) leftOffByMusic_[left->music] = left;
  PlayerRecord* front = lineup_.front.record.get();
  if (front == nullptr || front->isBridge) return;
  leftOffByMusic_.erase(front->music);
  front->isAbandoned = false;
  if (!std::exchange(front->isMarkedPlayed, true)) picker_.markPlayed(front->pick);
  if (lineup_.front.isNextInPlaylist) loader_.allowRetries();
}

void ChannelPlanner::prepare(bool mayOpen) {
  filesOfEdit_.clear();
  if (state_ == State::silent) return;
  if (mayBeEdited_) swapIfEdited();
  if (state_ == State::bridging) leaveBridgeIfStuck();
  for (lineup_.load(mayOpen); lineup_.needsMore(); lineup_.load(mayOpen)) appendWhatFollows();
  consumeRandomNumbersOfNextTrack();
  const bool onceHasFailed = request_.once && !cueForRequest().record;
  if (!onceHasFailed) return;
  request(requestAfterOnce_);
  prepare(mayOpen);
}

void ChannelPlanner::writePlan(const Facts& facts, ChannelPlan& plan) const {
  lineup_.writeCues(facts, plan.cues);
  plan.abandonedThrough = abandonedThrough_;
}

bool ChannelPlanner::isUpcoming(const RecordPtr& record) const {
  return std::ranges::count(lineup_.upcoming, record, &PlannedCue::record) > 0;
}

MusicState ChannelPlanner::musicState() const {
  if (request_.music.empty()) return MusicState::silent;
  const PlannedCue& cue = cueForRequest();
  if (!cue.record) return MusicState::failed;
  return cue.isLoading ? MusicState::loading : MusicState::playing;
}

const PlayerRecord* ChannelPlanner::current() const {
  // As far as the game knows, a track that waits to go on in a new engine has never left.
  const bool isCarriedOver =
      !lineup_.front.record && state_ == State::changing && lineup_.upcoming.front().change.isContinuation;
  const PlayerRecord* record = (isCarriedOver ? lineup_.upcoming.front() : lineup_.front).record.get();
  if (record == nullptr || record->phase == PlayerRecord::Phase::unheard) return nullptr;
  return isCarriedOver && !record->isUnderWay() ? nullptr : record;
}

const PlayerRecord* ChannelPlanner::pending() const {
  const PlayerRecord* record = cueForRequest().record.get();
  return record != current() ? record : nullptr;
}

}  // namespace segue
