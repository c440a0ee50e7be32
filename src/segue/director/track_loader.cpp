#include "segue/director/track_loader.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "segue/base/gain.hpp"
#include "segue/base/text.hpp"

namespace segue {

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

TrackLoader::Outcome TrackLoader::load(const std::string& name, ChannelSlot channel, BusSlot bus) {
  if (!banks_.require(NameKind::track, name)) return {.hasFailed = true};
  const TrackDefinition& track = banks_.bank().tracks.find(name)->second;
  HeldAssets files;
  for (const StemDefinition& stem : track.stems) {
    files.push_back(assets_.get(AssetKind::stream, stem.file, name));
  }
  const Asset& first = *files.front();
  if (first.state == Asset::State::failed) return {.hasFailed = true};
  if (std::ranges::count(files, Asset::State::loading, &Asset::state) > 0) return {std::move(files)};

  const auto report = [&](Severity severity, const std::string& cause) {
    problems_.reportOnce(Topic::files, severity, "track " + inQuotes(name) + ": " + cause);
  };
  std::vector<std::string> warnings;
  LoadedTrack loaded{.spec = {.channel = channel, .bus = bus, .layout = layOutTrack(track, first.info, warnings)},
                     .stems = {},
                     .gain = safeGain(gainOfDb(track.gainDb)),
                     .bpm = track.bpm};
  for (const std::string& warning : warnings) report(Severity::warning, warning);
  const int rate = first.info.format.sampleRate;
  for (std::size_t index = 0; index < track.stems.size(); ++index) {
    const Asset& file = *files[index];
    const StemDefinition& stem = track.stems[index];
    if (file.state != Asset::State::ready) continue;
    if (file.info.format.sampleRate != rate) {
      report(Severity::error, stem.file + ": a layer must have its track's rate of " + std::to_string(rate) +
                                  " Hz, not " + std::to_string(file.info.format.sampleRate));
      continue;
    }
    loaded.spec.stems[loaded.spec.stemCount++] = {file.id, stem.fadeMs};
    loaded.stems.push_back(stem);
  }
  return {std::move(files), std::move(loaded)};
}

}  // namespace segue
