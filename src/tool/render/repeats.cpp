#include "tool/render/repeats.hpp"

#include <algorithm>

#include "segue/base/limits.hpp"
#include "segue/director/track_layout.hpp"
#include "system/files.hpp"

namespace segue::tool {
namespace {

std::optional<AudioFileInfo> probeFile(const std::string& path) {
  const Result<Bytes> bytes = readFile(path, kMaxFileBytes);
  if (!bytes) return std::nullopt;
  const Result<AudioFileInfo> info = probeAudio(*bytes);
  return info ? std::optional(*info) : std::nullopt;
}

/// The render has reported any problem already.
std::optional<TrackLayout> layoutOf(const TrackDefinition& track) {
  const auto withIntro = std::ranges::find_if(track.stems, [](const auto& stem) { return !stem.intro.empty(); });
  const std::optional<AudioFileInfo> intro =
      withIntro != track.stems.end() ? probeFile(withIntro->intro) : std::nullopt;
  const std::optional<AudioFileInfo> file = probeFile(track.stems.front().file);
  if (!file) return std::nullopt;
  std::vector<std::string> warnings;
  return layOutTrack(track, *file, warnings, FileFrames(intro ? intro->format.frames : 0));
}

void markRepeats(const TrackLayout& layout, double columnSeconds, TrackLane& lane) {
  const auto secondsOf = [&](FileFrames frames) { return frames.asDouble() / layout.sampleRate; };
  const double start = secondsOf(layout.loop.start);
  const double exit = secondsOf(layout.loop.end);
  const double pickupStart = exit - secondsOf(layout.loop.start - layout.introLength);
  const double tailEnd = start + secondsOf(layout.length - layout.loop.end);
  // A column with no position is not a number, and so fails every comparison.
  const std::vector<double>& seconds = lane.positionSeconds;
  for (std::size_t wrap = 1; wrap < seconds.size(); ++wrap) {
    // A seek or a restart goes back too, but not from the very exit to the very entry.
    const double secondsPlayed = exit - seconds[wrap - 1] + seconds[wrap] - start;
    const bool wentBack = seconds[wrap] < seconds[wrap - 1];
    if (!wentBack || secondsPlayed > columnSeconds * (kMaxSpeed + 1)) continue;
    for (std::size_t column = wrap; column > 0 && seconds[column - 1] > pickupStart; --column) {
      lane.inPickup[column - 1] = true;
    }
    for (std::size_t column = wrap; column < seconds.size() && seconds[column] < tailEnd; ++column) {
      lane.inTail[column] = true;
    }
  }
}

}  // namespace

void markOverlappingRepeats(const Bank& bank, Timeline& timeline) {
  const double columnSeconds = static_cast<double>(timeline.frames) / timeline.sampleRate / kPlotColumns;
  for (TrackLane& lane : timeline.tracks) {
    const auto track = bank.tracks.find(lane.track);
    if (track == bank.tracks.end() || !track->second.exit) continue;
    const std::optional<TrackLayout> layout = layoutOf(track->second);
    if (layout && layout->passesOverlap) markRepeats(*layout, columnSeconds, lane);
  }
}

}  // namespace segue::tool
