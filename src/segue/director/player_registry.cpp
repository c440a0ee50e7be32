#include "segue/director/player_registry.hpp"

#include <algorithm>
#include <utility>

#include "segue/base/text.hpp"
#include "segue/engine/clip_decoder.hpp"

namespace segue {
namespace {

using Phase = PlayerRecord::Phase;

/// While the output is stalled no player is released, and a game that keeps changing its music would pile up decoders.
constexpr int kMaxDecodingPlayersInChannel = 24;

Event eventAbout(const PlayerRecord& record, EventType type, OutputFrames frame) {
  return {.type = type, .frame = frame.count(), .track = record.track(), .channel = record.channel};
}

}  // namespace

bool PlayerRegistry::hasRoomFor(const PlayerSpec& spec) const {
  const auto decodesInChannel = [&](const auto& entry) {
    const PlayerSpec& other = entry.second->loaded->spec;
    return other.channel == spec.channel &&
           other.layout.length.count() > framesIn(kShortFileMs, other.layout.sampleRate);
  };
  return records_.size() < kMaxPlayers &&
         std::ranges::count_if(records_, decodesInChannel) < kMaxDecodingPlayersInChannel;
}

void PlayerRegistry::open(const RecordPtr& record) {
  PlayerSpec spec = record->loaded->spec;
  if (record->phase == Phase::stopped) record->phase = Phase::unheard;
  record->isBeingExtended = false;
  spec.startFrame = record->position;
  spec.id = record->id = takeNextId(newest_);
  records_[spec.id] = record;
  output_.engine().openPlayer(spec);
}

void PlayerRegistry::extendPlayers(const std::function<std::optional<LoadedTrack>(const PlayerRecord&)>& findMore) {
  for (const auto& [id, record] : records_) {
    if (record->loaded->spec.layout.isComplete()) continue;
    std::optional<LoadedTrack> extended = findMore(*record);
    // The last does not wait for the engine's answer to the one before, which a stalled page would not hear.
    if (!extended || (record->isBeingExtended && !extended->spec.layout.isComplete())) continue;
    record->loaded = std::move(extended);
    record->isBeingExtended = true;
    PlayerSpec extension = record->loaded->spec;
    extension.id = id;
    extension.isExtension = true;
    output_.engine().openPlayer(extension);
  }
}

RecordPtr PlayerRegistry::find(PlayerId id) const {
  const auto found = records_.find(id);
  return found != records_.end() ? found->second : nullptr;
}

void PlayerRegistry::observe(const Report& report, PlayerRecord& record) {
  const auto reportProblem = [&](Severity severity, const std::string& path, const std::string& cause) {
    problems_.reportOnce({severity, "track " + inQuotes(record.track()) + ": " + path + ": " + cause,
                          ProblemCode::badFile, record.track(), path});
  };
  switch (report.kind) {
    case ReportKind::cueTaken:
      if (const RecordPtr old = std::exchange(record.movedFrom, {}).lock(); old && old->isUnderWay()) {
        record.phase = old->phase;
        old->hasMovedOn = true;
      }
      return;
    case ReportKind::playerStarted:
    case ReportKind::playerResumed:
      return enterPhase(record, Phase::sounding, report.frame);
    case ReportKind::playerHeld:
      return enterPhase(record, Phase::held, report.frame);
    case ReportKind::playerFinished:
      record.hasFinished = true;
      if (!record.hasMovedOn) announce_(eventAbout(record, EventType::trackFinished, report.frame));
      return;
    case ReportKind::playerStopped:
      record.position = report.stoppedBefore();
      return enterPhase(record, Phase::stopped, report.frame);
    case ReportKind::playerExtended:
      record.isBeingExtended = false;
      return;
    case ReportKind::stemDamaged: {
      const StemDefinition& stem = record.loaded->definition.stems[report.damage().stem];
      return reportProblem(Severity::warning, report.damage().isInIntro ? stem.intro : stem.file, kDamageWarning);
    }
    case ReportKind::playerUnreadable:
      return reportProblem(Severity::error, record.loaded->definition.stems.front().file,
                           "the engine could not open it");
    case ReportKind::playerReleased:
      // One that was opened again in a new engine may be released before it has started there.
      if (record.isUnderWay()) enterPhase(record, Phase::stopped, report.frame);
      record.files.clear();
      records_.erase(std::exchange(record.id, PlayerId::none));
      return;
    case ReportKind::beat:
      return announceBeat(record, report);
    case ReportKind::marker:
      return announceMarkers(record, report);
    default:
      return;
  }
}

void PlayerRegistry::enterPhase(PlayerRecord& record, Phase phase, OutputFrames frame) const {
  const Phase before = std::exchange(record.phase, phase);
  if (before == phase || record.hasMovedOn) return;
  Event event = eventAbout(record, phase == Phase::held ? EventType::trackHeld : EventType::trackStopped, frame);
  if (phase == Phase::sounding) event.type = before == Phase::held ? EventType::trackResumed : EventType::trackStarted;
  if (event.type == EventType::trackStarted) event.rule = record.origin.rule;
  announce_(std::move(event));
}

void PlayerRegistry::announceBeat(const PlayerRecord& record, const Report& report) const {
  const int beatsPerBar = record.loaded->spec.layout.grid.beatsPerBar;
  Event beat = eventAbout(record, EventType::bar, report.frame);
  beat.bar = static_cast<int>(report.beatsSinceFirst() / beatsPerBar);
  beat.beat = static_cast<int>(report.beatsSinceFirst() % beatsPerBar);
  if (beat.beat == 0) announce_(beat);
  beat.type = EventType::beat;
  announce_(std::move(beat));
}

void PlayerRegistry::announceMarkers(const PlayerRecord& record, const Report& report) const {
  const std::vector<Marker>& markers = record.loaded->markers;
  Event event = eventAbout(record, EventType::marker, report.frame);
  for (std::size_t index = report.markerIndex();
       index < markers.size() && markers[index].frame == markers[report.markerIndex()].frame; ++index) {
    event.marker = markers[index].name;
    announce_(event);
  }
}

void PlayerRegistry::observe(const EngineStatus& status) {
  for (const PlayerStatus& player : status.players()) {
    const auto found = records_.find(player.id);
    if (found != records_.end() && found->second->isUnderWay()) found->second->position = player.position;
  }
}

void PlayerRegistry::onEngineReplaced() {
  for (const auto& [id, record] : std::exchange(records_, {})) {
    record->id = PlayerId::none;
    record->files.clear();
    if (record->isUnderWay()) orphans_.push_back(record);
  }
}

void PlayerRegistry::stopOrphans(const std::function<bool(const RecordPtr&)>& isStillWanted) {
  std::erase_if(orphans_, [&](const RecordPtr& record) {
    if (!record->hasPlayer() && !isStillWanted(record))
      enterPhase(*record, Phase::stopped, output_.engine().status().frame);
    return record->hasPlayer() || !record->isUnderWay();
  });
}

}  // namespace segue
