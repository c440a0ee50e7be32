#include "tool/render/lanes.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "tool/io/wording.hpp"

namespace segue::tool {
namespace {

// In pixels.
constexpr double kTrackHeight = 34;
constexpr double kThinLaneHeight = 16;
constexpr double kMixCurveHeight = 26;
constexpr double kBaseline = 4;  ///< Above the bottom of a thin lane.

/// A filter's lane spans the range of hearing.
constexpr float kLowestHz = 20;
constexpr float kHighestHz = 20000;

constexpr std::string_view kGrey = "#8d97a5";
constexpr std::string_view kDashes = R"(stroke-width="2" stroke-dasharray="3 3")";

/// Neighbouring columns that have one value.
struct Run {
  std::size_t first = 0;
  std::size_t end = 0;

  [[nodiscard]] double left() const { return kLeft + static_cast<double>(first); }
  [[nodiscard]] double right() const { return kLeft + static_cast<double>(end); }
};

/// Leaves out the columns that are false or empty.
template <typename Value>
std::vector<Run> runsIn(const std::vector<Value>& columns) {
  std::vector<Run> runs;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    if (columns[column] == Value()) continue;
    if (column == 0 || columns[column] != columns[column - 1]) runs.push_back({column});
    runs.back().end = column + 1;
  }
  return runs;
}

void drawHolds(Sheet& sheet, const std::vector<bool>& held, double y, std::string_view colour) {
  for (const Run& run : runsIn(held)) {
    sheet.svg.line({run.left(), y}, {run.right(), y}, stroke(colour).append(kDashes));
    if (run.right() - run.left() <= 5 * kLetterWidth) continue;
    sheet.svg.text({(run.left() + run.right()) / 2, y - 5}, "held", 4, fill(colour) + R"(text-anchor="middle")");
  }
}

/// A pickup rises to its entry, and a tail falls from its exit.
void drawWedges(Sheet& sheet, const std::vector<bool>& columns, bool isPickup, std::string_view colour) {
  const std::vector<Run> runs = runsIn(columns);
  if (runs.empty()) return;
  const double bottom = sheet.startLane(isPickup ? "pickup" : "tail", kThinLaneHeight, kFaintName);
  for (const Run& run : runs) {
    const Point top{isPickup ? run.right() : run.left(), bottom - kThinLaneHeight};
    sheet.svg.polygon({{run.left(), bottom}, top, {run.right(), bottom}}, fill(colour));
  }
}

void drawMarkers(Sheet& sheet, const std::map<int, std::string>& markers, std::string_view colour) {
  if (markers.empty()) return;
  const double bottom = sheet.startLane("markers", kThinLaneHeight, kFaintName);
  for (auto marker = markers.begin(); marker != markers.end(); ++marker) {
    const double x = kLeft + marker->first;
    const auto next = std::next(marker);
    sheet.svg.line({x, bottom - kThinLaneHeight}, {x, bottom}, stroke(colour) + R"(stroke-width="2")");
    sheet.drawLabel({x + 4, bottom - kBaseline}, next != markers.end() ? kLeft + next->first : kRight, marker->second,
                    "");
  }
}

/// From 0 to 1: in octaves for a frequency or a speed, and up to 1 or the highest value for a gain.
std::vector<float> sharesOf(const MixLane& mix) {
  const MixKeyInfo& key = kMixKeys[indexOf(mix.key)];
  const float highestGain = std::max(1.0F, std::ranges::max(mix.values));
  const auto inOctaves = [](float value, float low, float high) {
    return std::log(std::clamp(value, low, high) / low) / std::log(high / low);
  };
  std::vector<float> shares;
  std::ranges::transform(mix.values, std::back_inserter(shares), [&](float value) {
    if (mix.key == MixKey::lowpassHz && value == key.neutral) return 1.0F;
    if (key.isFrequency) return inOctaves(value, kLowestHz, kHighestHz);
    return mix.key == MixKey::speed ? inOctaves(value, key.min, key.max) : value / highestGain;
  });
  return shares;
}

std::string describeValue(MixKey key, float value) {
  if (!kMixKeys[indexOf(key)].isFrequency) return withDecimals(value, 2);
  return value > 0 ? withDecimals(value, 0) + " Hz" : "off";
}

/// Writes the value wherever an entry holds it steady, as far as there is room.
void drawSteadyValues(Sheet& sheet, const MixLane& mix, double baseline) {
  std::vector<std::string> labels(mix.values.size());
  for (std::size_t column = 0; column < labels.size(); ++column) {
    if (!mix.setBy[column].empty()) labels[column] = describeValue(mix.key, mix.values[column]);
  }
  for (const Run& run : runsIn(labels)) {
    const std::string& label = labels[run.first];
    if (run.right() - run.left() < static_cast<double>(label.size() + 1) * kLetterWidth) continue;
    sheet.svg.text({run.left() + 4, baseline}, label, label.size(), "");
  }
}

}  // namespace

void drawTrack(Sheet& sheet, const TrackLane& track, std::string_view colour) {
  const double bottom =
      sheet.startLane(track.name, kTrackHeight, fill(colour) + R"(text-anchor="end" font-weight="bold")");
  const double top = bottom - kTrackHeight;
  sheet.drawCurve(track.fade.gains, bottom, kTrackHeight, fill(colour) + R"(fill-opacity="0.6")");
  drawHolds(sheet, track.held, bottom - kTrackHeight / 2, colour);
  int lastBar = -kMinColumnsPerMark;
  for (const int bar : track.bars) {
    const double x = kLeft + bar + 0.5;
    if (bar - lastBar >= kMinColumnsPerMark) sheet.svg.line({x, bottom - 8}, {x, bottom}, stroke(kInk));
    lastBar = bar;
  }
  for (const int start : track.starts) {
    const double x = kLeft + start;
    sheet.svg.polygon({{x, top}, {x + 9, top + 5}, {x, top + 10}}, fill(kInk));
  }
  drawWedges(sheet, track.inPickup, /*isPickup=*/true, colour);
  drawWedges(sheet, track.inTail, /*isPickup=*/false, colour);
  drawMarkers(sheet, track.markers, colour);
  for (const Curve& stem : track.stems) {
    const std::string fileName = stem.name.substr(stem.name.find_last_of("/\\") + 1);
    sheet.drawCurve(stem.gains, sheet.startLane(fileName, kThinLaneHeight, kFaintName), kThinLaneHeight,
                    fill(colour) + R"(fill-opacity="0.35")");
  }
}

void drawMix(Sheet& sheet, const MixLane& mix) {
  const double bottom = sheet.startLane(mix.name, kThinLaneHeight + kMixCurveHeight, R"(text-anchor="end")");
  const double top = bottom - kMixCurveHeight - kThinLaneHeight;
  sheet.drawCurve(sharesOf(mix), bottom, kMixCurveHeight, fill(kGrey) + R"(fill-opacity="0.6")");
  const std::vector<Run> runs = runsIn(mix.setBy);
  for (auto run = runs.begin(); run != runs.end(); ++run) {
    const double lineY = top + kThinLaneHeight - 1;
    sheet.svg.line({run->left(), lineY}, {run->right() - 1, lineY}, stroke(kInk));
    sheet.svg.line({run->left(), top}, {run->left(), lineY}, stroke(kInk));
    const std::string& label = mix.setBy[run->first];
    sheet.drawLabel({run->left() + 4, lineY - kBaseline}, run + 1 != runs.end() ? run[1].left() : kRight, label, "");
  }
  drawSteadyValues(sheet, mix, bottom - kBaseline);
}

void drawDip(Sheet& sheet, const Curve& dip) {
  const double top = sheet.startLane(dip.name, kThinLaneHeight, kFaintName) - kThinLaneHeight;
  sheet.drawCurve(dip.gains, top, -kThinLaneHeight, fill(kGrey));
}

void drawSound(Sheet& sheet, const SoundLane& sound) {
  const double bottom = sheet.startLane(sound.name, kThinLaneHeight, R"(text-anchor="end")");
  const double y = bottom - kThinLaneHeight / 2;
  const std::vector<Run> waits = runsIn(sound.waitsFor);
  for (auto wait = waits.begin(); wait != waits.end(); ++wait) {
    sheet.svg.line({wait->left(), y}, {wait->right(), y}, stroke(kInk).append(kDashes));
    sheet.drawLabel({wait->right() + 9, bottom - kBaseline}, wait + 1 != waits.end() ? wait[1].left() : kRight,
                    "at " + sound.waitsFor[wait->first], "");
  }
  for (const int start : sound.starts) {
    const double x = kLeft + start + 0.5;
    sheet.svg.polygon({{x - 5, y}, {x, y - 6}, {x + 5, y}, {x, y + 6}}, fill(kInk));
  }
}

}  // namespace segue::tool
