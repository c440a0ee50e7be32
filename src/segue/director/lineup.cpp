#include "segue/director/lineup.hpp"

#include <algorithm>
#include <utility>

#include "segue/bank/condition.hpp"

namespace segue {
namespace {

/// The upcoming tracks last at least this long. That is time enough for the engine's report of one to come late, and
/// for the next to be opened.
constexpr double kSecondsToPlanAhead = 0.5;

PlayerControls controlsOf(const PlayerRecord& record, const Facts& facts) {
  PlayerControls controls{.gain = record.loaded->gain, .loops = record.loops};
  for (std::size_t stem = 0; stem < record.loaded->definition.stems.size(); ++stem) {
    if (matches(record.loaded->definition.stems[stem].when, facts))
      controls.audibleStems |= static_cast<std::uint16_t>(1U << stem);
  }
  return controls;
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
    seconds += (layout.length - cue.record->position).asDouble() / layout.sampleRate;
  }
  return seconds < kSecondsToPlanAhead;
}

void Lineup::append(RecordPtr record, const Change& change) {
  TrackSearch search = picker_.beginSearch(record ? record->music : "");
  upcoming.push_back({takeNextId(newestId_), std::move(record), change, std::move(search)});
}

void Lineup::appendChange(const MusicRequest& request, const Change& change, const std::string& via,
                          RecordPtr resumed) {
  PlayerRecord model;
  assignRequest(model, request);
  TrackSearch search = picker_.beginSearch(request.music);
  if (resumed) assignRequest(*resumed, request);
  RecordPtr record = resumed ? std::move(resumed) : pickForSameRequest(model, search);

  // Silence needs no bridge to silence.
  const bool comesFromMusic = last().record && !last().record->music.empty();
  const bool hasBridge = !via.empty() && (record || comesFromMusic);
  if (hasBridge) {
    model.pick = {via};
    model.isBridge = true;
    model.loops = false;
    append(std::make_shared<PlayerRecord>(model), change);
  }
  upcoming.push_back({takeNextId(newestId_), std::move(record), hasBridge ? kContinuation : change, std::move(search)});
}

void Lineup::appendNextInPlaylist() {
  const PlannedCue& previous = last();
  const PlayerRecord& model = *previous.record;
  // The playlist's history has the front's turn already, but not those of upcoming tracks.
  TrackSearch search =
      upcoming.empty() ? picker_.beginSearch(model.music) : picker_.beginSearchAfter(previous.search, model.pick);
  // What has only just failed for the request is not tried again straight away.
  if (!previous.isNextInPlaylist) search.failedTracks = previous.search.failedTracks;
  RecordPtr record = pickForSameRequest(model, search);
  upcoming.push_back({takeNextId(newestId_), std::move(record), kContinuation, std::move(search), true});
}

void Lineup::assignRequest(PlayerRecord& record, const MusicRequest& request) const {
  const PlaylistDefinition* playlist = picker_.playlist(request.music);
  record.music = request.music;
  record.channel = setup_.name;
  record.origin = request.origin;
  record.loops = !request.once && (playlist == nullptr || !playlist->advance);
}

/// A new record that serves the same request as `model`. Null if no track is left to try.
RecordPtr Lineup::pickForSameRequest(const PlayerRecord& model, TrackSearch& search) const {
  std::optional<Pick> pick = picker_.pick(search);
  if (!pick) return nullptr;
  return std::make_shared<PlayerRecord>(
      PlayerRecord{std::move(*pick), model.music, model.channel, model.origin, model.loops});
}

bool Lineup::tryKeepFor(PlannedCue& cue, const MusicRequest& request) {
  if (!cue.record || cue.record->isBridge || cue.record->hasFinished) return false;
  PlayerRecord& record = *cue.record;
  const std::optional<Pick> pick = picker_.find(request.music, record.track());
  if (!pick) return false;
  if (record.music != request.music) {
    record.pick = *pick;
    if (record.isMarkedPlayed) picker_.markPlayed(request.music, *pick);
  }
  assignRequest(record, request);
  cue.search = picker_.beginSearch(request.music);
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
    if (cue.record && !cue.record->hasPlayer())
      outcome = loader_.load(cue.record->track(), cue.record->position, setup_.slot, setup_.bus);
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
    upcoming[index + 1].change = cue.change;
    upcoming.erase(upcoming.begin() + static_cast<std::ptrdiff_t>(index));
    return;
  }
  if (hasFailed) cue.search.failedTracks.insert(cue.record->track());
  replace(cue, pickForSameRequest(*cue.record, cue.search));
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
