#include "tool/render/plot.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "tool/io/wording.hpp"
#include "tool/render/svg.hpp"

namespace segue::tool {
namespace {

// In pixels; one column is one pixel.
constexpr double kLeft = 210;
constexpr double kRight = kLeft + kPlotColumns;
constexpr double kMargin = 24;
constexpr double kLineHeight = 17;
constexpr double kLetterWidth = 7.3;  ///< Of the monospace face at 12 pixels.
constexpr double kChannelHeight = 90;
constexpr double kTrackHeight = 34;
constexpr double kThinLaneHeight = 16;
constexpr double kLaneGap = 4;
constexpr double kSectionGap = 14;

constexpr std::size_t kMaxNameLetters = 26;
constexpr std::size_t kMaxStepLetters = 44;
constexpr std::size_t kMaxStepRows = 8;
constexpr int kMinColumnsPerMark = 4;

constexpr std::array<std::string_view, 8> kTrackColours{"#2f7ed8", "#e07b1a", "#2a9d68", "#c8475b",
                                                        "#8a5cc7", "#179aa8", "#b08d12", "#c8569f"};
constexpr std::string_view kInk = "#2b3440";
constexpr std::string_view kFaint = R"(fill="#66707d" )";
constexpr std::string_view kFaintName = R"(fill="#66707d" text-anchor="end")";

std::string fill(std::string_view colour) { return "fill=\"" + std::string(colour) + "\" "; }
std::string stroke(std::string_view colour) { return "stroke=\"" + std::string(colour) + "\" "; }

/// The time between labels of the axis: round, and giving at most 12 of them.
double axisStepFor(double seconds) {
  for (const double step : {0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1., 2., 5., 10., 15., 30., 60., 120., 300., 600., 1800.}) {
    if (seconds / step <= 12) return step;
  }
  return 7200;
}

struct StepMark {
  Point top;
  std::string_view label;
  double labelX = 0;
  double labelWidth = 0;
};

/// Draws from the top down.
class Plotter {
 public:
  explicit Plotter(const Timeline& timeline)
      : timeline_(timeline), seconds_(static_cast<double>(timeline.frames) / timeline.sampleRate) {
    for (const auto& channel : timeline.channels) {
      for (const Extent& extent : channel) peak_ = std::max({peak_, -extent.low, extent.high});
    }
  }

  std::string draw(const Script& script, const std::string& title) {
    drawHeading(title);
    const std::vector<StepMark> steps = placeSteps(script);
    drawChannel("left", timeline_.channels[0]);
    drawChannel("right", timeline_.channels[1]);
    y_ += kSectionGap;
    for (std::size_t index = 0; index < timeline_.tracks.size(); ++index) {
      drawTrack(timeline_.tracks[index], kTrackColours[index % kTrackColours.size()]);
    }
    drawDip();
    y_ += kSectionGap;
    for (const SoundLane& sound : timeline_.sounds) drawSound(sound);
    drawSteps(steps);
    drawAxis();
    return svg_.finish(kRight + kMargin, y_ + kMargin,
                       fill(kInk) + R"(font-family="ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace" )" +
                           R"(font-size="12")");
  }

 private:
  [[nodiscard]] double xAt(double seconds) const {
    return kLeft + (seconds_ > 0 ? seconds / seconds_ * kPlotColumns : 0);
  }

  void drawHeading(const std::string& title) {
    y_ = kMargin + kLineHeight / 2;
    svg_.text({kLeft, y_}, title, 90, R"(font-size="15" font-weight="bold")");
    const std::string peak = peak_ > 0 ? "peak " + withDecimals(20 * std::log10(peak_), 1) + " dBFS" : "silent";
    const std::string figures = asClock(seconds_, 2) + ", " + std::to_string(timeline_.sampleRate) + " Hz, " + peak;
    svg_.text({kRight, y_}, figures, figures.size(), kFaintName);
    y_ += kSectionGap;
  }

  /// Each label takes the highest row that has room. A step that finds none keeps only its line.
  std::vector<StepMark> placeSteps(const Script& script) {
    std::vector<StepMark> marks;
    std::vector<double> rowEnds;
    for (const Step& step : script.steps) {
      const double x = std::floor(xAt(step.seconds)) + 0.5;
      const auto letters = static_cast<double>(std::min(letterCount(step.command.text), kMaxStepLetters));
      const double width = letters * kLetterWidth;
      const double textX = x + 4 + width > kRight + kMargin ? x - 4 - width : x + 4;
      auto row = std::ranges::find_if(rowEnds, [&](double end) { return end < std::min(x, textX); });
      const double top = y_ + static_cast<double>(row - rowEnds.begin()) * kLineHeight;
      if (row == rowEnds.end() && rowEnds.size() == kMaxStepRows) {
        if (x - marks.back().top.x >= kMinColumnsPerMark) marks.push_back({{x, top}, "", 0, 0});
        continue;
      }
      if (row == rowEnds.end()) row = rowEnds.insert(row, 0);
      *row = std::max(x, textX + width) + kLetterWidth;
      marks.push_back({{x, top}, step.command.text, textX, width});
    }
    svg_.text({kLeft - 10, y_ + 12}, "script", kMaxNameLetters, kFaintName);
    y_ += static_cast<double>(std::max<std::size_t>(rowEnds.size(), 1)) * kLineHeight + kSectionGap / 2;
    return marks;
  }

  void drawSteps(const std::vector<StepMark>& marks) {
    for (const StepMark& mark : marks) svg_.line(mark.top, {mark.top.x, y_}, stroke(kInk) + R"(stroke-opacity="0.25")");
    for (const auto& [top, label, labelX, labelWidth] : marks) {
      if (label.empty()) continue;
      svg_.rect({labelX, top.y}, labelWidth, kLineHeight - 1, fill("white"));
      svg_.text({labelX, top.y + 12}, label, kMaxStepLetters, "");
      svg_.line(top, {top.x, top.y + 15}, stroke(kInk) + R"(stroke-width="2")");
    }
  }

  /// Gives the lane's bottom.
  double startLane(std::string_view name, double height, std::string_view nameStyle) {
    svg_.rect({kLeft, y_}, kPlotColumns, height, fill("#f3f5f8"));
    svg_.text({kLeft - 10, y_ + height / 2 + 4}, name, kMaxNameLetters, nameStyle);
    y_ += height + kLaneGap;
    return y_ - kLaneGap;
  }

  /// The peak fills the height.
  void drawChannel(std::string_view name, const std::vector<Extent>& extents) {
    const double middle = startLane(name, kChannelHeight, kFaintName) - kChannelHeight / 2;
    const double scale = peak_ > 0 ? (kChannelHeight / 2 - 2) / peak_ : 0;
    std::vector<Point> outline(2 * extents.size());
    for (std::size_t column = 0; column < extents.size(); ++column) {
      const double x = kLeft + static_cast<double>(column) + 0.5;
      outline[column] = {x, middle - extents[column].high * scale - 0.3};
      outline[outline.size() - 1 - column] = {x, middle - extents[column].low * scale + 0.3};
    }
    svg_.polygon(outline, fill("#51627a"));
  }

  void drawCurve(const Curve& curve, double bottom, double height, const std::string& style) {
    std::vector<Point> outline{{kLeft, bottom}};
    double x = kLeft;
    for (const float gain : curve.gains) outline.push_back({x++ + 0.5, bottom - gain * height});
    outline.push_back({kRight, bottom});
    svg_.polygon(outline, style);
  }

  void drawTrack(const TrackLane& track, std::string_view colour) {
    const double bottom = startLane(track.name, kTrackHeight, fill(colour) + R"(text-anchor="end" font-weight="bold")");
    const double top = bottom - kTrackHeight;
    drawCurve(track.fade, bottom, kTrackHeight, fill(colour) + R"(fill-opacity="0.6")");
    drawHolds(track.held, bottom - kTrackHeight / 2, colour);
    int lastBar = -kMinColumnsPerMark;
    for (const int bar : track.bars) {
      const double x = kLeft + bar + 0.5;
      if (bar - lastBar >= kMinColumnsPerMark) svg_.line({x, bottom - 8}, {x, bottom}, stroke(kInk));
      lastBar = bar;
    }
    for (const int start : track.starts) {
      const double x = kLeft + start;
      svg_.polygon({{x, top}, {x + 9, top + 5}, {x, top + 10}}, fill(kInk));
    }
    for (const Curve& stem : track.stems) {
      const std::string fileName = stem.name.substr(stem.name.find_last_of("/\\") + 1);
      drawCurve(stem, startLane(fileName, kThinLaneHeight, kFaintName), kThinLaneHeight,
                fill(colour) + R"(fill-opacity="0.35")");
    }
  }

  void drawHolds(const std::vector<bool>& held, double y, std::string_view colour) {
    auto begin = std::find(held.begin(), held.end(), true);
    while (begin != held.end()) {
      const auto end = std::find(begin, held.end(), false);
      const double from = kLeft + static_cast<double>(begin - held.begin());
      const double to = kLeft + static_cast<double>(end - held.begin());
      svg_.line({from, y}, {to, y}, stroke(colour) + R"(stroke-width="2" stroke-dasharray="3 3")");
      if (to - from > 5 * kLetterWidth)
        svg_.text({(from + to) / 2, y - 5}, "held", 4, fill(colour) + R"(text-anchor="middle")");
      begin = std::find(end, held.end(), true);
    }
  }

  void drawDip() {
    const Curve& dip = timeline_.dip;
    if (std::ranges::max(dip.gains) <= 0) return;
    drawCurve(dip, startLane(dip.name, kThinLaneHeight, kFaintName) - kThinLaneHeight, -kThinLaneHeight,
              fill("#8d97a5"));
  }

  void drawSound(const SoundLane& sound) {
    const double y = startLane(sound.name, kThinLaneHeight, R"(text-anchor="end")") - kThinLaneHeight / 2;
    for (const int start : sound.starts) {
      const double x = kLeft + start + 0.5;
      svg_.polygon({{x - 5, y}, {x, y - 6}, {x + 5, y}, {x, y + 6}}, fill(kInk));
    }
  }

  void drawAxis() {
    svg_.line({kLeft, y_ + 0.5}, {kRight, y_ + 0.5}, stroke(kInk));
    const double step = axisStepFor(seconds_);
    for (int index = 0; index * step <= seconds_ + 1e-9; ++index) {
      const double x = std::floor(xAt(index * step)) + 0.5;
      svg_.line({x, y_}, {x, y_ + 5}, stroke(kInk));
      svg_.text({x, y_ + 19}, asClock(index * step, step < 1 ? 2 : 0), kMaxNameLetters, R"(text-anchor="middle")");
    }
    y_ += 2.5 * kLineHeight;
    constexpr std::string_view kLegend =
        "A track's height is its fade. A flag is its start, a tick a bar, and a diamond a sound. The waveform is "
        "scaled "
        "to its peak.";
    svg_.text({kLeft, y_}, kLegend, kLegend.size(), kFaint);
  }

  const Timeline& timeline_;
  double seconds_;
  float peak_ = 0;
  Svg svg_;
  double y_ = 0;
};

}  // namespace

std::string drawPlot(const Timeline& timeline, const Script& script, const std::string& title) {
  return Plotter(timeline).draw(script, title);
}

}  // namespace segue::tool
