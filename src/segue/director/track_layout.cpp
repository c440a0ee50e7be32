#include "segue/director/track_layout.hpp"

#include <algorithm>
#include <cmath>

namespace segue {

TrackLayout layOutTrack(const TrackDefinition& track, const AudioFileInfo& firstStem) {
  const AudioFormat& format = firstStem.format;
  const auto frameOf = [&](const FilePoint& point) {
    return std::llround(std::min(point.toFrames(format.sampleRate), static_cast<double>(format.frames)));
  };

  TrackLayout layout{.loop = firstStem.loop, .grid = {.beatsPerBar = track.beatsPerBar}, .warnings = {}};
  if (track.bpm > 0) {
    layout.grid.firstBeat = std::min(track.firstBeat.toFrames(format.sampleRate), static_cast<double>(format.frames));
    layout.grid.framesPerBeat = 60.0 * format.sampleRate / track.bpm;
  }
  if (track.loop) {
    layout.loop = {frameOf(track.loop->start), track.loop->end ? frameOf(*track.loop->end) : format.frames};
    if (layout.loop.length() <= 0) {
      layout.warnings.push_back("its loop in the bank is empty within the file's " + std::to_string(format.frames) +
                                " frames, so it loops whole");
      layout.loop = {0, format.frames};
    }
  }
  return layout;
}

}  // namespace segue
