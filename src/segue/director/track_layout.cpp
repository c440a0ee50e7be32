#include "segue/director/track_layout.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "segue/base/text.hpp"

namespace segue {
namespace {

std::optional<double> exactFrameOf(const FilePoint& point, const TrackLayout& layout) {
  const Grid& grid = layout.grid;
  if (!point.isOnGrid()) return point.toFrames(layout.sampleRate);
  if (grid.framesPerBeat <= 0) return std::nullopt;
  const int beats = point.unit == FilePoint::Unit::bars ? grid.beatsPerBar : 1;
  return grid.firstBeat + point.value * beats * grid.framesPerBeat;
}

/// Works out one track's layout, a part at a time. A key that cannot be used is left out, with a warning.
class Layouter {
 public:
  Layouter(const TrackDefinition& track, const AudioFileInfo& file, FileFrames introLength,
           std::vector<std::string>& warnings)
      : track_(track),
        file_(file),
        warnings_(warnings),
        layout_{.sampleRate = file.format.sampleRate,
                .length = introLength + FileFrames(file.format.frames),
                .loop = {introLength + FileFrames(file.loop.start), introLength + FileFrames(file.loop.end)},
                .grid = {.beatsPerBar = track.beatsPerBar},
                .introLength = introLength} {}

  TrackLayout run() {
    placeGridAndEntry();
    placeLoop();
    placeExit();
    placeMarkers();
    checkLayers();
    return layout_;
  }

 private:
  // Each of these two defaults to the other's place. The one that is worked out first counts from the file's start.
  void placeGridAndEntry() {
    const double bpm = track_.bpm > 0 ? track_.bpm : file_.bpm;
    if (bpm > 0) layout_.grid.framesPerBeat = 60.0 * layout_.sampleRate / bpm;
    const double firstBeat = track_.firstBeat ? placeBeforeEnd(*track_.firstBeat, "\"firstBeat\"", 1) : 0;
    layout_.grid.firstBeat = firstBeat;
    const double entry = placeBeforeEnd(track_.entry, "\"entry\"", 0);
    layout_.entry = std::min(FileFrames(std::llround(entry)), layout_.length - FileFrames(1));
    layout_.grid.firstBeat = bpm <= 0 ? 0 : (track_.firstBeat ? firstBeat : entry);
  }

  void placeLoop() {
    if (!track_.loop) return;
    const auto start = place(track_.loop->start, "loop's start");
    const auto end = track_.loop->end ? place(*track_.loop->end, "loop's end") : layout_.length;
    if (!start || !end) return;
    layout_.loop = {*start, std::min(*end, layout_.length)};
    if (layout_.loop.end > layout_.loop.start) return;
    warnings_.push_back("its loop in the bank is empty within the file's " + std::to_string(layout_.length.count()) +
                        " frames, so it loops whole");
    layout_.loop = {layout_.introLength, layout_.length};
  }

  void placeExit() {
    const std::optional<FileFrames> given = track_.exit ? place(*track_.exit, "\"exit\"") : std::nullopt;
    if (!given) return;
    // Bars that fill the file may come to a frame more than it has.
    if (*given > layout_.length + FileFrames(1)) warnPastEnd("\"exit\"");
    const FileFrames exit = std::min(*given, layout_.length);
    if (exit <= std::max(layout_.entry, layout_.loop.start)) {
      warnings_.emplace_back(
          R"(its "exit" is not used, since it does not come after its "entry" and its loop's start)");
      return;
    }
    layout_.exit = exit;
    const bool hasLoop = track_.loop || file_.loop != FrameRange{0, file_.format.frames};
    if (hasLoop) return;
    const FileRange whole = std::exchange(layout_.loop, {std::max(layout_.entry, layout_.introLength), exit});
    layout_.passesOverlap = layout_.loop != whole;
  }

  void placeMarkers() {
    if (track_.markers.empty() && file_.markers.size() > kMaxMarkers)
      warnings_.push_back("its file's markers past the limit of " + std::to_string(kMaxMarkers) + " are not used");
    for (const auto& [name, point] : track_.markers) {
      const std::string what = "marker " + inQuotes(name);
      if (place(point, what) > layout_.length + FileFrames(1)) warnPastEnd(what);
    }
    for (const Marker& marker : markersOf(track_, file_, layout_))
      layout_.markerSlots[layout_.markerCount++] = marker.frame;
  }

  void checkLayers() {
    for (const StemDefinition& stem : track_.stems) {
      const bool lacksGrid = (stem.at == At::beat || stem.at == At::bar) && layout_.grid.framesPerBeat <= 0;
      if (!lacksGrid && (stem.at != At::marker || layout_.markerCount > 0)) continue;
      warnings_.push_back("its layer " + stem.file + " comes and goes at once, since the track has no " +
                          (lacksGrid ? "\"bpm\"" : "\"markers\""));
    }
  }

  std::optional<FileFrames> place(const FilePoint& point, const std::string& what) {
    const std::optional<FileFrames> frame = frameOf(point, layout_);
    if (!frame) warnings_.push_back("its " + what + R"( is not used, since beats and bars need a "bpm")");
    return frame;
  }

  /// One that is past the end goes to that share of the length.
  double placeBeforeEnd(const FilePoint& point, const std::string& what, double shareIfPast) {
    if (!place(point, what)) return 0;
    const double frame = exactFrameOf(point, layout_).value_or(0);
    if (frame < layout_.length.asDouble()) return frame;
    warnPastEnd(what);
    return shareIfPast * layout_.length.asDouble();
  }

  void warnPastEnd(const std::string& what) {
    warnings_.push_back("its " + what + " lies past the end of its " + std::to_string(layout_.length.count()) +
                        " frames");
  }

  const TrackDefinition& track_;
  const AudioFileInfo& file_;
  std::vector<std::string>& warnings_;
  TrackLayout layout_;
};

}  // namespace

TrackLayout layOutTrack(const TrackDefinition& track, const AudioFileInfo& firstStem,
                        std::vector<std::string>& warnings, FileFrames introLength) {
  return Layouter(track, firstStem, introLength, warnings).run();
}

std::vector<Marker> markersOf(const TrackDefinition& track, const AudioFileInfo& firstStem, const TrackLayout& layout) {
  std::vector<Marker> markers;
  for (const auto& [name, point] : track.markers) {
    const std::optional<FileFrames> frame = frameOf(point, layout);
    if (frame && *frame <= layout.length + FileFrames(1)) markers.push_back({std::min(*frame, layout.length), name});
  }
  if (track.markers.empty()) {
    for (const FileMarker& marker : firstStem.markers)
      markers.push_back({layout.introLength + FileFrames(marker.frame), marker.name});
  }
  std::ranges::sort(markers);
  if (markers.size() > kMaxMarkers) markers.erase(markers.begin() + kMaxMarkers, markers.end());
  return markers;
}

std::optional<FileFrames> frameOf(const FilePoint& point, const TrackLayout& layout) {
  const std::optional<double> frame = exactFrameOf(point, layout);
  if (!frame) return std::nullopt;
  return FileFrames(std::llround(std::min(*frame, FileFrames::forever().asDouble() / 2)));
}

}  // namespace segue
