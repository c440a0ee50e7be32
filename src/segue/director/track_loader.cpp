#include "segue/director/track_loader.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "segue/base/gain.hpp"
#include "segue/base/text.hpp"
#include "segue/director/bank_files.hpp"

namespace segue {
namespace {

/// With less than this ahead of it, a player is given whatever more has come. Otherwise it waits for twice as much.
constexpr double kSecondsOfReserve = 5;

}  // namespace

TrackLayout layOutTrack(const TrackDefinition& track, const AudioFileInfo& firstStem,
                        std::vector<std::string>& warnings) {
  const int rate = firstStem.format.sampleRate;
  const FileFrames length(firstStem.format.frames);
  const auto withinFile = [&](const FilePoint& point) { return std::min(point.toFrames(rate), length.asDouble()); };
  const auto frameOf = [&](const FilePoint& point) { return FileFrames(std::llround(withinFile(point))); };

  TrackLayout layout{.sampleRate = rate,
                     .length = length,
                     .loop = {FileFrames(firstStem.loop.start), FileFrames(firstStem.loop.end)},
                     .grid = {.beatsPerBar = track.beatsPerBar}};
  if (track.bpm > 0) {
    layout.grid.firstBeat = withinFile(track.firstBeat);
    layout.grid.framesPerBeat = 60.0 * rate / track.bpm;
  }
  if (track.loop) layout.loop = {frameOf(track.loop->start), track.loop->end ? frameOf(*track.loop->end) : length};
  if (layout.loop.end <= layout.loop.start) {
    warnings.push_back("its loop in the bank is empty within the file's " + std::to_string(length.count()) +
                       " frames, so it loops whole");
    layout.loop = {FileFrames(), length};
  }
  return layout;
}

TrackLayout TrackLoader::layOut(const std::string& name, const TrackDefinition& track, const HeldAssets& files) {
  std::vector<std::string> warnings;
  TrackLayout layout = layOutTrack(track, files.front()->info, warnings);
  for (const std::string& warning : warnings) {
    problems_.reportOnce({Severity::warning, "track " + inQuotes(name) + ": " + warning, ProblemCode::badBank, name});
  }
  for (const auto& file : files) {
    if (file->state == Asset::State::loading) layout.arrived = std::min(layout.arrived, file->arrivedFrames);
  }
  return layout;
}

TrackLoader::Outcome TrackLoader::load(const std::string& name, FileFrames start, ChannelSlot channel, BusSlot bus) {
  if (!banks_.require(NameKind::track, name)) return {.hasFailed = true};
  const TrackDefinition& track = banks_.bank().tracks.find(name)->second;
  HeldAssets files;
  forEachFileOfMusic(banks_.bank(), name,
                     [&](const FileUse& file) { files.push_back(assets_.get(file, Need::track)); });
  if (files.front()->state == Asset::State::failed) return {.hasFailed = true};
  const auto isAwaited = [start](const auto& file) {
    return file->state == Asset::State::loading && !file->hasEnoughToStartAt(start);
  };
  if (std::ranges::any_of(files, isAwaited)) return {std::move(files)};

  Outcome outcome{files};
  LoadedTrack& loaded =
      outcome.loaded.emplace(LoadedTrack{{.channel = channel, .bus = bus}, track, safeGain(gainOfDb(track.gainDb))});
  loaded.definition.stems.clear();
  const int rate = files.front()->info.format.sampleRate;
  for (std::size_t index = 0; index < files.size(); ++index) {
    const Asset& file = *files[index];
    const StemDefinition& stem = track.stems[index];
    if (file.state == Asset::State::failed) continue;
    if (file.info.format.sampleRate != rate) {
      problems_.reportOnce({Severity::error,
                            "track " + inQuotes(name) + ": " + stem.file + ": a layer must have its track's rate of " +
                                std::to_string(rate) + " Hz, not " + std::to_string(file.info.format.sampleRate),
                            ProblemCode::badFile, name, stem.file});
      continue;
    }
    loaded.spec.stems[loaded.spec.stemCount++] = {file.id, stem.fadeMs};
    loaded.definition.stems.push_back(stem);
    outcome.filesOfStems.push_back(files[index]);
  }
  loaded.spec.layout = layOut(name, track, outcome.filesOfStems);
  return outcome;
}

bool TrackLoader::hasSameFiles(const PlayerRecord& record) {
  const PlayerSpec& spec = record.loaded->spec;
  const auto isStillItsStem = [&](const auto& file, const StemSpec& stem) {
    return file->id == stem.file && file->info.format.sampleRate == spec.layout.sampleRate;
  };
  return std::ranges::equal(record.files, std::span(spec.stems).first(spec.stemCount), isStillItsStem);
}

std::optional<TrackLayout> TrackLoader::findExtension(const PlayerRecord& record) {
  // A file that has changed in another way is a matter for the planner.
  if (!hasSameFiles(record)) return std::nullopt;

  const PlayerSpec& spec = record.loaded->spec;
  const TrackLayout layout = layOut(record.track(), record.loaded->definition, record.files);
  const auto secondsAhead = [&](const TrackLayout& each) {
    return (each.arrived - record.position).asDouble() / each.sampleRate;
  };
  const bool isWorthIt =
      secondsAhead(spec.layout) < kSecondsOfReserve || layout.arrived.count() / 2 > spec.layout.arrived.count();
  const bool hasMore = layout.arrived > spec.layout.arrived && secondsAhead(layout) > kSecondsToStart;
  return layout.isComplete() || (hasMore && isWorthIt) ? std::optional(layout) : std::nullopt;
}

}  // namespace segue
