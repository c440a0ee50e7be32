#include "tool/render/plot.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "tool/io/wording.hpp"
#include "tool/render/lanes.hpp"

namespace segue::tool {
namespace {

// In pixels.
constexpr double kMargin = 24;
constexpr double kLineHeight = 17;
constexpr double kChannelHeight = 90;
constexpr double kSectionGap = 14;

constexpr std::size_t kMaxStepLetters = 44;
constexpr std::size_t kMaxStepRows = 8;

constexpr std::array<std::string_view, 8> kTrackColours{"#2f7ed8", "#e07b1a", "#2a9d68", "#c8475b",
                                                        "#8a5cc7", "#179aa8", "#b08d12", "#c8569f"};
constexpr std::string_view kFaint = R"(fill="#66707d" )";
constexpr std::array<std::string_view, 2> kLegend{
    "A track's height is its fade. A flag is its start, a tick a bar, and a diamond a sound. The waveform is scaled to "
    "its peak.",
    "Dashes before a sound are a stinger's wait. Above a value of the mix is the entry that set it."};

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
    sheet_.y += kSectionGap;
    for (std::size_t index = 0; index < timeline_.tracks.size(); ++index) {
      drawTrack(sheet_, timeline_.tracks[index], kTrackColours[index % kTrackColours.size()]);
    }
    if (!timeline_.mixes.empty()) sheet_.y += kSectionGap;
    for (const MixLane& mix : timeline_.mixes) drawMix(sheet_, mix);
    for (const Curve& dip : timeline_.dips) drawDip(sheet_, dip);
    sheet_.y += kSectionGap;
    for (const SoundLane& sound : timeline_.sounds) drawSound(sheet_, sound);
    drawSteps(steps);
    drawAxis();
    return sheet_.svg.finish(kRight + kMargin, sheet_.y + kMargin,
                             fill(kInk) +
                                 R"(font-family="ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace" )" +
                                 R"(font-size="12")");
  }

 private:
  [[nodiscard]] double xAt(double seconds) const {
    return kLeft + (seconds_ > 0 ? seconds / seconds_ * kPlotColumns : 0);
  }

  void drawHeading(const std::string& title) {
    sheet_.y = kMargin + kLineHeight / 2;
    sheet_.svg.text({kLeft, sheet_.y}, title, 90, R"(font-size="15" font-weight="bold")");
    const std::string peak = peak_ > 0 ? "peak " + withDecimals(20 * std::log10(peak_), 1) + " dBFS" : "silent";
    const std::string figures = asClock(seconds_, 2) + ", " + std::to_string(timeline_.sampleRate) + " Hz, " + peak;
    sheet_.svg.text({kRight, sheet_.y}, figures, figures.size(), kFaintName);
    sheet_.y += kSectionGap;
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
      const double top = sheet_.y + static_cast<double>(row - rowEnds.begin()) * kLineHeight;
      if (row == rowEnds.end() && rowEnds.size() == kMaxStepRows) {
        if (x - marks.back().top.x >= kMinColumnsPerMark) marks.push_back({{x, top}, "", 0, 0});
        continue;
      }
      if (row == rowEnds.end()) row = rowEnds.insert(row, 0);
      *row = std::max(x, textX + width) + kLetterWidth;
      marks.push_back({{x, top}, step.command.text, textX, width});
    }
    sheet_.svg.text({kLeft - 10, sheet_.y + 12}, "script", kMaxNameLetters, kFaintName);
    sheet_.y += static_cast<double>(std::max<std::size_t>(rowEnds.size(), 1)) * kLineHeight + kSectionGap / 2;
    return marks;
  }

  void drawSteps(const std::vector<StepMark>& marks) {
    for (const StepMark& mark : marks)
      sheet_.svg.line(mark.top, {mark.top.x, sheet_.y}, stroke(kInk) + R"(stroke-opacity="0.25")");
    for (const auto& [top, label, labelX, labelWidth] : marks) {
      if (label.empty()) continue;
      sheet_.svg.rect({labelX, top.y}, labelWidth, kLineHeight - 1, fill("white"));
      sheet_.svg.text({labelX, top.y + 12}, label, kMaxStepLetters, "");
      sheet_.svg.line(top, {top.x, top.y + 15}, stroke(kInk) + R"(stroke-width="2")");
    }
  }

  /// The peak fills the height.
  void drawChannel(std::string_view name, const std::vector<Extent>& extents) {
    const double middle = sheet_.startLane(name, kChannelHeight, kFaintName) - kChannelHeight / 2;
    const double scale = peak_ > 0 ? (kChannelHeight / 2 - 2) / peak_ : 0;
    std::vector<Point> outline(2 * extents.size());
    for (std::size_t column = 0; column < extents.size(); ++column) {
      const double x = kLeft + static_cast<double>(column) + 0.5;
      outline[column] = {x, middle - extents[column].high * scale - 0.3};
      outline[outline.size() - 1 - column] = {x, middle - extents[column].low * scale + 0.3};
    }
    sheet_.svg.polygon(outline, fill("#51627a"));
  }

  void drawAxis() {
    sheet_.svg.line({kLeft, sheet_.y + 0.5}, {kRight, sheet_.y + 0.5}, stroke(kInk));
    const double step = axisStepFor(seconds_);
    for (int index = 0; index * step <= seconds_ + 1e-9; ++index) {
      const double x = std::floor(xAt(index * step)) + 0.5;
      sheet_.svg.line({x, sheet_.y}, {x, sheet_.y + 5}, stroke(kInk));
      sheet_.svg.text({x, sheet_.y + 19}, asClock(index * step, step < 1 ? 2 : 0), kMaxNameLetters,
                      R"(text-anchor="middle")");
    }
    sheet_.y += 1.5 * kLineHeight;
    for (const std::string_view line : kLegend) {
      sheet_.y += kLineHeight;
      sheet_.svg.text({kLeft, sheet_.y}, line, line.size(), kFaint);
    }
  }

  const Timeline& timeline_;
  double seconds_;
  float peak_ = 0;
  Sheet sheet_;
};

}  // namespace

std::string drawPlot(const Timeline& timeline, const Script& script, const std::string& title) {
  return Plotter(timeline).draw(script, title);
}

}  // namespace segue::tool
