// The page of a plot: lanes one under another, with time from left to right.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "tool/render/svg.hpp"
#include "tool/render/timeline.hpp"

namespace segue::tool {

// In pixels; one column is one pixel.
inline constexpr double kLeft = 210;
inline constexpr double kRight = kLeft + kPlotColumns;
inline constexpr double kLetterWidth = 7.3;  ///< Of the monospace face at 12 pixels.
inline constexpr double kLaneGap = 4;
inline constexpr std::size_t kMaxNameLetters = 26;
inline constexpr int kMinColumnsPerMark = 4;

inline constexpr std::string_view kInk = "#2b3440";
inline constexpr std::string_view kFaintName = R"(fill="#66707d" text-anchor="end")";

inline std::string fill(std::string_view colour) { return "fill=\"" + std::string(colour) + "\" "; }
inline std::string stroke(std::string_view colour) { return "stroke=\"" + std::string(colour) + "\" "; }

struct Sheet {
  /// Gives the lane's bottom.
  double startLane(std::string_view name, double height, std::string_view nameStyle) {
    svg.rect({kLeft, y}, kPlotColumns, height, fill("#f3f5f8"));
    svg.text({kLeft - 10, y + height / 2 + 4}, name, kMaxNameLetters, nameStyle);
    y += height + kLaneGap;
    return y - kLaneGap;
  }

  /// Fills each column to its share of the height.
  void drawCurve(const std::vector<float>& shares, double bottom, double height, const std::string& style) {
    std::vector<Point> outline{{kLeft, bottom}};
    double x = kLeft;
    for (const float share : shares) outline.push_back({x++ + 0.5, bottom - share * height});
    outline.push_back({kRight, bottom});
    svg.polygon(outline, style);
  }

  /// Cut to end before `endX`, with the whole as its tooltip. With no room for a letter, it is left out.
  void drawLabel(Point baseline, double endX, std::string_view words, std::string_view style) {
    const double letters = (endX - baseline.x) / kLetterWidth;
    if (letters >= 1) svg.text(baseline, words, static_cast<std::size_t>(letters), style);
  }

  Svg svg;
  double y = 0;  ///< Of the next lane's top.
};

}  // namespace segue::tool
