#include "tool/check/track_table.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "segue/bank/bank_names.hpp"
#include "segue/base/text.hpp"
#include "tool/check/music_use.hpp"
#include "tool/io/wording.hpp"

namespace segue::tool {
namespace {

using Row = std::array<std::string, 9>;

/// The first channel that plays the track. That of the game's music has no name, and also takes what none plays.
std::string channelOf(const TrackFigures& track, const std::map<std::string, Names>& music) {
  const auto found = std::ranges::find_if(music, [&](const auto& each) { return each.second.contains(track.name); });
  return found == music.end() ? "" : found->first;
}

/// Each channel's median, since ambience is meant to be quieter than songs. It is of the tracks as they are played, so
/// that taking the suggestions does not move it.
std::map<std::string, double> medianLoudness(const std::vector<TrackFigures>& tracks,
                                             const std::map<std::string, Names>& music) {
  std::map<std::string, std::vector<double>> played;
  for (const TrackFigures& track : tracks) {
    if (!std::isfinite(track.levels.loudnessLufs)) continue;
    played[channelOf(track, music)].push_back(track.levels.loudnessLufs + track.gainDb);
  }
  std::map<std::string, double> medians;
  for (auto& [channel, levels] : played) {
    std::ranges::sort(levels);
    medians[channel] = levels[(levels.size() - 1) / 2];
  }
  return medians;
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

std::vector<std::string> tabulate(const Bank& bank, const std::vector<TrackFigures>& tracks) {
  if (tracks.empty()) return {};
  const std::map<std::string, Names> music = musicByChannel(bank);
  const std::map<std::string, double> medians = medianLoudness(tracks, music);
  std::vector<Row> rows{{"track", "length", "Hz", "loop", "bars", "LUFS", "peak dB", "gainDb", "suggested"}};
  for (const TrackFigures& track : tracks) {
    const auto median = medians.find(channelOf(track, music));
    rows.push_back(rowFor(track, median == medians.end() ? NAN : median->second));
  }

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
  for (const auto& [channel, lufs] : medians) {
    const std::string whose = channel.empty() ? "to the bank's" : "of the channel " + inQuotes(channel) + " to its";
    lines.push_back("The suggested gainDb brings each track " + whose + " median, " + figure(lufs, 1) + " LUFS.");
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
