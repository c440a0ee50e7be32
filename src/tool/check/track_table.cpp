#include "tool/check/track_table.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "segue/bank/bank_names.hpp"
#include "segue/base/text.hpp"
#include "tool/io/wording.hpp"

namespace segue::tool {
namespace {

using Row = std::array<std::string, 9>;

/// The median of the tracks as they are played, so that taking the suggestions does not move it.
double medianLoudness(const std::vector<TrackFigures>& tracks) {
  std::vector<double> played;
  for (const TrackFigures& track : tracks) {
    if (std::isfinite(track.levels.loudnessLufs)) played.push_back(track.levels.loudnessLufs + track.gainDb);
  }
  std::ranges::sort(played);
  return played.empty() ? NAN : played[(played.size() - 1) / 2];
}

std::string figure(double number, int decimals) { return std::isfinite(number) ? withDecimals(number, decimals) : "-"; }

Row rowFor(const TrackFigures& track, double targetLufs) {
  const TrackLayout& layout = track.layout;
  const auto timeAt = [&](FileFrames frame) { return asClock(frame.asDouble() / layout.sampleRate, 2); };
  const bool loopsWhole = layout.loop.length() == layout.length;
  const double suggestion = targetLufs - track.levels.loudnessLufs;
  return {placeOfMember("", track.name),
          timeAt(layout.length),
          std::to_string(layout.sampleRate),
          loopsWhole ? "whole" : timeAt(layout.loop.start) + " to " + timeAt(layout.loop.end),
          figure(track.loopBars.value_or(NAN), 2),
          figure(track.levels.loudnessLufs, 1),
          figure(track.levels.peakDb, 1),
          figure(track.gainDb, 1),
          std::isfinite(suggestion) ? figure(std::clamp<double>(suggestion, kMinGainDb, kMaxGainDb), 1) : "-"};
}

}  // namespace

std::vector<std::string> tabulate(const std::vector<TrackFigures>& tracks) {
  if (tracks.empty()) return {};
  const double targetLufs = medianLoudness(tracks);
  std::vector<Row> rows{{"track", "length", "Hz", "loop", "bars", "LUFS", "peak dB", "gainDb", "suggested"}};
  for (const TrackFigures& track : tracks) rows.push_back(rowFor(track, targetLufs));

  std::vector<std::string> lines(rows.size());
  for (std::size_t column = 0; column < Row().size(); ++column) {
    std::size_t width = 0;
    for (const Row& row : rows) width = std::max(width, letterCount(row[column]));
    for (std::size_t index = 0; index < rows.size(); ++index) {
      const std::string& cell = rows[index][column];
      const std::string padding(width - letterCount(cell), ' ');
      lines[index] += column == 0 ? cell + padding : ("  " + padding).append(cell);
    }
  }
  if (std::isfinite(targetLufs)) {
    lines.push_back("The suggested gainDb brings each track to the bank's median, " + figure(targetLufs, 1) + " LUFS.");
  }
  return lines;
}

std::vector<std::string> describeFile(const TrackFigures& file) {
  const TrackLayout& layout = file.layout;
  const auto placeOf = [&](FileFrames frame) {
    return asClock(frame.asDouble() / layout.sampleRate, 2) + " (frame " + std::to_string(frame.count()) + ')';
  };
  const bool loopsWhole = layout.loop.length() == layout.length;
  std::vector<std::string> lines{
      "length  " + asClock(layout.length.asDouble() / layout.sampleRate, 2) + ", " +
          countOf(layout.length.asSize(), "frame") + " at " + std::to_string(layout.sampleRate) + " Hz, " +
          (file.channels == 1 ? "mono" : "stereo"),
      "loop    " + (loopsWhole ? "whole" : placeOf(layout.loop.start) + " to " + placeOf(layout.loop.end)),
      "level   " + figure(file.levels.loudnessLufs, 1) + " LUFS, peak " + figure(file.levels.peakDb, 1) + " dB"};
  if (file.loopBars) {
    lines.push_back("tempo   " + figure(file.bpm, 2) + " bpm, " + figure(*file.loopBars, 2) + " bars in the loop");
  }
  for (const Marker& marker : file.markers) {
    lines.push_back("marker  " + inQuotes(marker.name) + " at " + placeOf(marker.frame));
  }
  return lines;
}

}  // namespace segue::tool
