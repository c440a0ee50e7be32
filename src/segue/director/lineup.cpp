#include "segue/director/lineup.hpp"

#include <algorithm>
#include <utility>

#include "segue/bank/condition.hpp"
#include "segue/base/gain.hpp"

namespace segue {
namespace {

/// The upcoming tracks last at least this long. That is time enough for the engine's report of one to come late, and
/// for the next to be opened.
constexpr double kSecondsToPlanAhead = 0.5;

PlayerControls controlsOf(const PlayerRecord& record, const Facts& facts) {
  PlayerControls controls{.gain = record.loaded->gain, .loops = record.loops};
  for (std::size_t stem = 0; stem < record.loaded->definition.stems.size(); ++stem) {
    const StemDefinition& layer = record.loaded->definition.stems[stem];
    if (matches(layer.when, facts)) controls.audibleStems |= static_cast<std::uint16_t>(1U << stem);
    controls.stemVolumes[stem] = safeGain(layer.volume.valueFor(facts) * gainOfDb(layer.gainDb));
  }
  return controls;
}

MusicRequest requestOf(const PlayerRecord& record) {
  return {.music = record.music, .origin = record.origin, .once = record.playsOnce};
}

/// How a track follows the one before it in a playlist.
Change joinBefore(const RecordPtr& record) {
  Change change = kContinuation;
  if (!record) return change;
  change.delayMs = record->pick.gapMs;
  change.trigger.overlapMs = record->pick.crossfadeMs;
  return change;
}

}  // namespace

bool Lineup::needsMore() const {
  // Until a track has its player its length is not known, and it may yet fail. There must be room for a bridge too.
  const PlayerRecord* lastTrack = last().record.get();
  if (lastTrack == nullptr || !lastTrack->hasPlayer() || upcoming.size() + 2 > kMaxUpcomingCues) return false;
  // While its files are arriving they need the link, and its length may not be known.
  if (!lastTrack->loaded->spec.layout.isComplete()) return false;
  const bool isInOutro = lastTrack->position > lastTrack->loaded->spec.layout.loop.end;
  if (lastTrack->loops && !isInOutro) return false;

  double seconds = 0;
  for (const PlannedCue& cue : upcoming) {
    if (cue.isBridge() || !cue.record->hasPlayer()) continue;
    const TrackLayout& layout = cue.record->loaded->spec.layout;
    const double body =
        (layout.exitOrEnd() - std::max(layout.entry, cue.record->position)).asDouble() / layout.sampleRate;
    // Up to half of it may lie under the crossfade to the next.
    seconds += cue.change.trigger.overlapMs > 0 ? body / 2 : body;
  }
  return seconds < kSecondsToPlanAhead * std::max(setup_.speed, 1.0F);
}

void Lineup::append(RecordPtr record, const Change& change) {
  TrackSearch search{record ? record->music : ""};
  upcoming.push_back({takeNextId(newestId_), std::move(record), change, std::move(search)});
}

void Lineup::appendChange(const MusicRequest& request, const ResolvedTransition& transition, RecordPtr resumed) {
  TrackSearch search{request.music};
  if (resumed) assignRequest(*resumed, request);
  RecordPtr record = resumed ? std::move(resumed) : pickFor(request, search);
  if (record && !transition.enter.empty()) record->enter = transition.enter;

  // Silence needs no bridge to silence.
  const bool comesFromMusic = last().record && !last().record->music.empty();
  Change change = transition.change;
  if (!transition.via.empty() && (record || comesFromMusic)) {
    const auto bridge = std::make_shared<PlayerRecord>(PlayerRecord{.pick = {transition.via}, .isBridge = true});
    assignRequest(*bridge, request);
    Change toBridge = std::exchange(change, kContinuation);
    std::swap(toBridge.entersAtSamePosition, change.entersAtSamePosition);
    append(bridge, toBridge);
  }
  upcoming.push_back({takeNextId(newestId_), std::move(record), change, std::move(search)});
}

void Lineup::appendNextInPlaylist() {
  const PlannedCue& previous = last();
  const PlayerRecord& before = *previous.record;
  TrackSearch search{before.music, before.pick.turns};
  // The playlists' histories have the front's turn already, but not those of upcoming tracks.
  if (!before.isMarkedPlayed) {
    search.histories = previous.search.histories;
    picker_.markPlayed(before.pick, search.histories);
  }
  // What has only just failed for the request is not tried again straight away.
  if (!previous.isNextInPlaylist) search.failed = previous.search.failed;
  RecordPtr record = pickFor(requestOf(before), search);
  const Change change = joinBefore(record);
  upcoming.push_back({takeNextId(newestId_), std::move(record), change, std::move(search), true});
}

void Lineup::assignRequest(PlayerRecord& record, const MusicRequest& request) const {
  record.music = request.music;
  record.channel = setup_.name;
  record.origin = request.origin;
  record.playsOnce = request.once;
  record.loops = !request.once && !record.isBridge && !picker_.advances(record.pick);
}

/// Null if no track is left to try.
RecordPtr Lineup::pickFor(const MusicRequest& request, TrackSearch& search) const {
  std::optional<Pick> pick = picker_.pick(search);
  if (!pick) return nullptr;
  auto record = std::make_shared<PlayerRecord>(PlayerRecord{std::move(*pick)});
  assignRequest(*record, request);
  return record;
}

bool Lineup::tryKeepFor(PlannedCue& cue, const MusicRequest& request) {
  if (!cue.record || cue.record->isBridge || cue.record->hasFinished) return false;
  PlayerRecord& record = *cue.record;
  if (record.music != request.music || !picker_.isStillInBank(record.pick)) {
    std::optional<Pick> pick = picker_.find(request.music, record.track());
    if (!pick) return false;
    record.pick = std::move(*pick);
    if (record.isMarkedPlayed) picker_.markPlayed(record.pick);
  }
  assignRequest(record, request);
  record.isForgotten = false;
  cue.search = {request.music};
  return true;
}

void Lineup::withdrawAfter(const PlannedCue& cue) {
  while (!upcoming.empty() && &upcoming.back() != &cue) upcoming.pop_back();
}

// It gets a new id, because the engine may just have taken it with its old track.
void Lineup::replace(PlannedCue& cue, RecordPtr record) {
  withdrawAfter(cue);
  cue.id = takeNextId(newestId_);
  cue.record = std::move(record);
}

void Lineup::load(bool mayOpen) {
  for (std::size_t index = 0; index < upcoming.size();) {
    PlannedCue& cue = upcoming[index];
    TrackLoader::Outcome outcome;
    if (cue.record && !cue.record->hasPlayer()) outcome = loader_.load(*cue.record, setup_.slot, setup_.bus);
    if (outcome.hasFailed) {
      pickAgain(index, /*hasFailed=*/true);
      continue;
    }
    cue.isLoading = !outcome.files.empty() && !outcome.loaded;
    cue.files = std::move(outcome.files);
    if (outcome.loaded && mayOpen && players_.hasRoomFor(outcome.loaded->spec)) {
      cue.files.clear();
      cue.record->files = std::move(outcome.filesOfStems);
      cue.record->loaded = std::move(outcome.loaded);
      cue.record->position = outcome.start;
      cue.record->enter.clear();
      cue.record->savedSeconds.reset();
      players_.open(cue.record);
    }
    ++index;
  }
}

// A track that is upcoming can finish if it is being brought back, and ends while it is still fading out.
void Lineup::replaceIfLost(const RecordPtr& record, ReportKind report) {
  if (report != ReportKind::playerUnreadable && report != ReportKind::playerFinished) return;
  const auto cue = std::ranges::find(upcoming, record, &PlannedCue::record);
  if (cue == upcoming.end()) return;
  pickAgain(static_cast<std::size_t>(cue - upcoming.begin()), report == ReportKind::playerUnreadable);
}

void Lineup::pickAgain(std::size_t index, bool hasFailed) {
  PlannedCue& cue = upcoming[index];
  if (cue.record->isBridge) {
    cue.change.entersAtSamePosition = upcoming[index + 1].change.entersAtSamePosition;
    upcoming[index + 1].change = cue.change;
    upcoming.erase(upcoming.begin() + static_cast<std::ptrdiff_t>(index));
    return;
  }
  if (hasFailed) cue.search.failed.insert(cue.record->track());
  replace(cue, pickFor(requestOf(*cue.record), cue.search));
}

void Lineup::writeCues(const Facts& facts, std::vector<Cue>& cues) const {
  const auto write = [&](const PlannedCue& planned) {
    Cue& cue = cues.emplace_back(Cue{.id = planned.id, .change = planned.change});
    if (!planned.record) return;
    cue.player = planned.record->hasPlayer() ? planned.record->id : PlayerId::notOpenYet;
    if (planned.record->hasPlayer()) cue.controls = controlsOf(*planned.record, facts);
  };
  cues.clear();
  if (front.record) write(front);
  std::ranges::for_each(upcoming, write);
}

}  // namespace segue
