#include "segue/director/channel_planner.hpp"

#include <algorithm>
#include <utility>

#include "segue/bank/condition.hpp"
#include "segue/director/transitions.hpp"

namespace segue {
namespace {

/// For a change that nobody asked for: back to a song that the engine had just left, or over to an edited one.
constexpr Change kCorrection{.fadeOutMs = 100, .fadeInMs = 100};

PlayerId songOf(const RecordPtr& take) { return take ? take->song : 0; }

bool soundsTheSame(const PlayerSpec& a, const PlayerSpec& b) {
  return a.stems == b.stems && a.loop == b.loop && a.grid == b.grid;
}

void writeControls(const PlayerRecord& take, const Facts& facts, Plan& plan) {
  PlayerControls controls{.id = take.song, .gain = take.arrangement.gain, .loops = take.loops};
  for (std::size_t stem = 0; stem < take.arrangement.stems.size(); ++stem) {
    if (matches(take.arrangement.stems[stem].when, facts))
      controls.audibleStems |= static_cast<std::uint16_t>(1U << stem);
  }
  *std::ranges::find_if(plan.controls,
                        [&](const PlayerControls& slot) { return slot.id == 0 || slot.id == take.song; }) = controls;
}

}  // namespace

void ChannelPlanner::request(MusicRequest request) {
  // One more rule that stops changes nothing, and must not cut a bridge to silence short.
  if (request.music.empty() && request_.music.empty() && request.origin.chosenBy == ChosenBy::rule) return;
  if (request.music != request_.music || request.once || request.restart) successor_ = nullptr;
  request_ = std::move(request);
  failedTracks_.clear();
  backstage_.assets.allowRetries();
  choose();
}

void ChannelPlanner::skip(const Transition& transition) {
  if (!wanted_) return;
  if (!wanted_->counted) picker_.markPlayed(wanted_->music, wanted_->pick);  // Skipped before it was heard.
  request({request_.music, request_.origin, request_.once, /*restart=*/true, /*respectsMinPlay=*/false, transition});
}

void ChannelPlanner::setOrigin(const Origin& origin) {
  request_.origin = origin;
  for (const RecordPtr& take : {bridge_, wanted_, successor_}) {
    if (take) take->origin = origin;
  }
}

void ChannelPlanner::drop() {
  dropThrough_ = songs_.newestSong();
  setLead(nullptr);
  request({});
}

void ChannelPlanner::choose() {
  const bool restarts = std::exchange(request_.restart, false);
  // A second take of the lead's own track is a restart or a swap that is on its way, and stands.
  const bool replacingLead = lead_ && wanted_ && wanted_ != lead_ && wanted_->track() == lead_->track();
  if (!restarts && !replacingLead && adopt(lead_)) {
    wanted_ = lead_;
    bridge_ = nullptr;
    change_ = kCorrection;
    return;
  }

  successor_ = nullptr;
  const auto [change, via] =
      resolveTransition(backstage_.banks.bank(), lead_ ? lead_->music : "", request_.music, request_.transition);
  change_ = change;
  // Once anything but a change of facts has asked for other music, the old has lost its claim.
  if (lead_ && !request_.respectsMinPlay) lead_->origin.minPlayMs = 0;
  if (lead_) change_.minPlayMs = lead_->origin.minPlayMs;
  if (!restarts && adopt(wanted_)) return;

  wanted_ = restarts ? nullptr : recall();
  if (!wanted_) wanted_ = pickTake();
  // A song that is being brought back has not left yet, and silence needs no bridge to silence.
  const bool needsBridge = !via.empty() && songOf(wanted_) == 0 && (wanted_ || (lead_ && !lead_->music.empty()));
  bridge_ = needsBridge ? makeTake({via}) : nullptr;
  if (bridge_) {
    bridge_->isBridge = true;
    bridge_->loops = false;
  }
}

/// Makes the take serve the request, if its track belongs to what the request names.
bool ChannelPlanner::adopt(const RecordPtr& take) {
  if (!take || take->isBridge || take->hasEnded()) return false;
  const std::optional<Pick> pick = picker_.find(request_.music, take->track());
  if (!pick) return false;
  if (take->music != request_.music) {
    take->pick = *pick;
    if (take->counted) picker_.markPlayed(request_.music, *pick);
  }
  serveRequest(*take);
  return true;
}

void ChannelPlanner::serveRequest(PlayerRecord& take) const {
  const PlaylistDefinition* playlist = picker_.playlist(request_.music);
  take.music = request_.music;
  take.origin = request_.origin;
  take.loops = !request_.once && (playlist == nullptr || !playlist->advance);
}

RecordPtr ChannelPlanner::makeTake(Pick pick) const {
  auto take = std::make_shared<PlayerRecord>(PlayerRecord{std::move(pick)});
  serveRequest(*take);
  return take;
}

RecordPtr ChannelPlanner::pickTake() {
  auto pick = request_.music.empty() ? std::nullopt : picker_.pick(request_.music, failedTracks_);
  return pick ? makeTake(std::move(*pick)) : nullptr;
}

RecordPtr ChannelPlanner::recall() {
  const auto found = memories_.find(request_.music);
  const PlaylistDefinition* playlist = picker_.playlist(request_.music);
  if (found == memories_.end() || playlist == nullptr || !playlist->remember) return nullptr;
  const Memory& memory = found->second;
  if (const RecordPtr leaving = songs_.find(memory.song); adopt(leaving)) return leaving;

  auto pick = picker_.find(request_.music, memory.track);
  if (!pick || failedTracks_.contains(memory.track)) return nullptr;
  RecordPtr take = makeTake(std::move(*pick));
  take->fileFrame = memory.fileFrame;
  take->counted = true;
  return take;
}

void ChannelPlanner::observe(const Report& event) {
  const RecordPtr take = songs_.find(event.id);
  if (event.what == ReportKind::leadChanged && event.lane == lane_) setLead(event.id > dropThrough_ ? take : nullptr);
  if (!take) return;
  if (event.what == ReportKind::playerUnreadable) failedTracks_.insert(take->track());
  if (event.what == ReportKind::playerFinished && take == wanted_ && request_.once) wanted_ = nullptr;
  if (event.what == ReportKind::playerReleased) forget(take);

  const auto memory = memories_.find(take->music);
  if (memory == memories_.end() || memory->second.song != event.id) return;
  if (event.what == ReportKind::playerStopped) memory->second.fileFrame = event.detail;
  if (event.what == ReportKind::playerFinished) memories_.erase(memory);
}

void ChannelPlanner::setLead(RecordPtr take) {
  if (lead_ && lead_ != take && !lead_->isBridge && !lead_->hasEnded()) {
    memories_[lead_->music] = {lead_->song, lead_->track(), lead_->fileFrame};
  }
  lead_ = std::move(take);
  if (!lead_ || lead_->isBridge) return;

  memories_.erase(lead_->music);
  if (!std::exchange(lead_->counted, true)) picker_.markPlayed(lead_->music, lead_->pick);
  if (lead_ == successor_) {
    wanted_ = std::exchange(successor_, nullptr);
    failedTracks_.clear();
    backstage_.assets.allowRetries();
  }
  if (lead_ == wanted_) {
    bridge_ = nullptr;
    change_ = kCorrection;
  }
}

/// The engine has released the take's song.
void ChannelPlanner::forget(const RecordPtr& take) {
  for (RecordPtr* slot : {&lead_, &bridge_, &successor_}) {
    if (*slot == take) *slot = nullptr;
  }
  if (wanted_ != take) return;
  // Either its successor is late, or a cue came too late to keep it.
  wanted_ = std::exchange(successor_, nullptr);
  if (!wanted_) choose();
}

void ChannelPlanner::refresh() {
  mayBeStale_ = true;
  failedTracks_.clear();
  successor_ = nullptr;
  if (!wanted_ && !request_.music.empty() && !request_.once) choose();
}

void ChannelPlanner::swapIfStale() {
  if (songOf(wanted_) == 0) {
    mayBeStale_ = false;
    return;
  }
  LoadedTrack fresh;
  const Asset::State state = songs_.arrange(*wanted_, fresh);
  mayBeStale_ = state == Asset::State::loading;
  if (state != Asset::State::ready) return;
  if (soundsTheSame(fresh.spec, wanted_->arrangement.spec)) {
    wanted_->arrangement = std::move(fresh);
    return;
  }
  wanted_ = std::make_shared<PlayerRecord>(*wanted_);
  wanted_->song = 0;
  wanted_->phase = PlayerRecord::Phase::unheard;
  if (bridge_ != lead_) bridge_ = nullptr;
}

/// True once there is a take that is ready to open.
bool ChannelPlanner::arrangeOrRepick(RecordPtr& take) {
  while (take) {
    const Asset::State state = songs_.arrange(*take, take->arrangement);
    if (state != Asset::State::failed) return state == Asset::State::ready;
    failedTracks_.insert(take->track());
    take = pickTake();
  }
  return false;
}

// A song and its bridge open together, because the engine lets go of a song that no cue names.
void ChannelPlanner::openWanted() {
  const bool needsBridge = bridge_ && bridge_->song == 0;
  const Asset::State bridgeState = needsBridge ? songs_.arrange(*bridge_, bridge_->arrangement) : Asset::State::ready;
  const bool needsSong = wanted_ && wanted_->song == 0 && !arrangeOrRepick(wanted_) && wanted_;
  if (bridgeState == Asset::State::failed) bridge_ = nullptr;
  if (needsSong || bridgeState == Asset::State::loading || !songs_.canOpen(2)) return;
  for (const RecordPtr& take : {wanted_, bridge_}) {
    if (take && take->song == 0) songs_.open(take);
  }
}

void ChannelPlanner::openSuccessor() {
  if (songOf(wanted_) == 0 || wanted_ != lead_ || wanted_->loops || request_.once) {
    successor_ = nullptr;
    return;
  }
  if (!successor_) successor_ = pickTake();
  if (songOf(successor_) == 0 && arrangeOrRepick(successor_) && songs_.canOpen(1)) songs_.open(successor_);
}

void ChannelPlanner::reconcile(const Facts& facts, Plan& plan) {
  if (mayBeStale_) swapIfStale();
  openWanted();
  // A lead with no song was lost with its engine. Unless it is opened again, nothing will report its end.
  if (lead_ && lead_->song == 0 && lead_ != wanted_ && lead_ != bridge_) setLead(nullptr);
  openSuccessor();

  Cue& cue = plan.cues[static_cast<std::size_t>(lane_)];
  cue = {.change = change_, .dropThrough = dropThrough_};
  if ((wanted_ && wanted_->song == 0) || (bridge_ && bridge_->song == 0)) {
    cue.songs = {songOf(lead_)};
    cue.change = kCorrection;
  } else if (bridge_) {
    cue.songs = {bridge_->song, songOf(wanted_)};
  } else {
    cue.songs = {songOf(wanted_), songOf(successor_)};
  }
  for (const RecordPtr* take : {&lead_, &bridge_, &wanted_, &successor_}) {
    if (songOf(*take) != 0) writeControls(**take, facts, plan);
  }
}

}  // namespace segue
