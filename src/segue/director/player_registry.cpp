#include "segue/director/player_registry.hpp"

#include <algorithm>
#include <utility>

#include "segue/base/gain.hpp"
#include "segue/base/text.hpp"
#include "segue/director/track_layout.hpp"
#include "segue/engine/clip_decoder.hpp"

namespace segue {

Asset::State PlayerRegistry::arrange(PlayerRecord& take, LoadedTrack& into) {
  if (!backstage_.banks.require(NameKind::track, take.track())) return Asset::State::failed;
  const TrackDefinition& track = backstage_.banks.bank().tracks.find(take.track())->second;
  take.files.clear();
  for (const StemDefinition& stem : track.stems) {
    take.files.push_back(backstage_.assets.get(AssetKind::stream, stem.file, take.track()));
  }
  const Asset& first = *take.files.front();
  if (first.state == Asset::State::failed) return Asset::State::failed;
  if (std::ranges::count(take.files, Asset::State::loading, &Asset::state) > 0) return Asset::State::loading;

  const TrackLayout layout = layOutTrack(track, first.info);
  for (const std::string& warning : layout.warnings) reportOnTrack(take, Severity::warning, warning);
  const AudioFormat& format = first.info.format;
  into = {.spec = {.sampleRate = format.sampleRate, .length = format.frames, .loop = layout.loop, .grid = layout.grid},
          .stems = {},
          .gain = safeGain(gainOfDb(track.gainDb)),
          .bpm = track.bpm};
  for (std::size_t index = 0; index < track.stems.size(); ++index) {
    const Asset& file = *take.files[index];
    const StemDefinition& stem = track.stems[index];
    if (file.state != Asset::State::ready) continue;
    if (file.info.format.sampleRate != format.sampleRate) {
      reportOnTrack(take, Severity::error,
                    stem.file + ": a layer must have its track's rate of " + std::to_string(format.sampleRate) +
                        " Hz, not " + std::to_string(file.info.format.sampleRate));
      continue;
    }
    into.spec.stems[into.spec.stemCount++] = {file.id, stem.fadeMs};
    into.stems.push_back(stem);
  }
  return Asset::State::ready;
}

bool PlayerRegistry::canOpen(std::size_t songs) const {
  return backstage_.status == Status::playing && open_.size() + songs <= kMaxPlayers;
}

void PlayerRegistry::open(const RecordPtr& take) {
  PlayerSpec spec = take->arrangement.spec;
  // A place that was remembered may be gone from an edited file.
  if (take->fileFrame >= (take->loops ? spec.loop.end : spec.length)) take->fileFrame = spec.loop.start;
  spec.startFrame = take->fileFrame;
  spec.id = take->song = ++newestSong_;
  open_[spec.id] = take;
  std::erase(stranded_, take);
  backstage_.output.engine().openPlayer(spec);
}

RecordPtr PlayerRegistry::find(PlayerId song) const {
  const auto found = open_.find(song);
  return found != open_.end() ? found->second : nullptr;
}

void PlayerRegistry::observe(const Report& event) {
  const RecordPtr take = find(event.id);
  if (!take) return;
  switch (event.what) {
    case ReportKind::playerStarted:
    case ReportKind::playerResumed:
      moveTo(*take, PlayerRecord::Phase::sounding, event.frame);
      break;
    case ReportKind::playerHeld:
      moveTo(*take, PlayerRecord::Phase::held, event.frame);
      break;
    case ReportKind::playerFinished:
      moveTo(*take, PlayerRecord::Phase::finished, event.frame);
      break;
    case ReportKind::playerStopped:
      take->fileFrame = event.detail;
      moveTo(*take, PlayerRecord::Phase::stopped, event.frame);
      break;
    case ReportKind::stemDamaged:
      reportOnTrack(*take, Severity::warning,
                    take->arrangement.stems[static_cast<std::size_t>(event.detail)].file + ": " + kDamageWarning);
      break;
    case ReportKind::playerUnreadable:
      reportOnTrack(*take, Severity::error, "the engine could not open it");
      break;
    case ReportKind::playerReleased:
      if (take->isUnderWay()) moveTo(*take, PlayerRecord::Phase::stopped, event.frame);
      open_.erase(event.id);
      break;
    case ReportKind::beat:
      announceBeat(*take, event);
      break;
    default:
      break;
  }
}

// A take that carries on in a new engine is already sounding or held, so the game hears of no second start.
void PlayerRegistry::moveTo(PlayerRecord& take, PlayerRecord::Phase phase, Frames frame) const {
  const PlayerRecord::Phase before = std::exchange(take.phase, phase);
  if (before == phase) return;
  Event event{.type = EventType::trackStopped, .frame = frame, .track = take.track()};
  if (phase == PlayerRecord::Phase::held) event.type = EventType::trackHeld;
  if (phase == PlayerRecord::Phase::finished) event.type = EventType::trackFinished;
  if (phase == PlayerRecord::Phase::sounding) {
    event.type = before == PlayerRecord::Phase::held ? EventType::trackResumed : EventType::trackStarted;
  }
  if (event.type == EventType::trackStarted) event.rule = take.origin.rule;
  backstage_.announce(std::move(event));
}

void PlayerRegistry::announceBeat(const PlayerRecord& take, const Report& event) const {
  const int beatsPerBar = take.arrangement.spec.grid.beatsPerBar;
  Event beat{.type = EventType::bar,
             .frame = event.frame,
             .track = take.track(),
             .bar = static_cast<int>(event.detail / beatsPerBar),
             .beat = static_cast<int>(event.detail % beatsPerBar)};
  if (beat.beat == 0) backstage_.announce(beat);
  beat.type = EventType::beat;
  backstage_.announce(std::move(beat));
}

void PlayerRegistry::observe(const EngineStatus& status) {
  for (std::size_t index = 0; index < status.songCount; ++index) {
    const PlayerStatus& song = status.songs[index];
    const RecordPtr take = find(song.id);
    if (take && take->isUnderWay()) take->fileFrame = song.position;
  }
  std::erase_if(stranded_, [&](const RecordPtr& take) {
    if (take.use_count() > 1) return false;
    moveTo(*take, PlayerRecord::Phase::stopped, status.frame);
    return true;
  });
}

void PlayerRegistry::closeAll() {
  for (const auto& [song, take] : std::exchange(open_, {})) {
    take->song = 0;
    if (take->isUnderWay()) stranded_.push_back(take);
  }
}

void PlayerRegistry::reportOnTrack(const PlayerRecord& take, Severity severity, const std::string& cause) const {
  backstage_.problems.reportOnce(severity, "track " + inQuotes(take.track()) + ": " + cause);
}

}  // namespace segue
