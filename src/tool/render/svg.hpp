#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace segue::tool {

struct Point {
  double x = 0;
  double y = 0;
};

/// A drawing in the making. `style` is the project's own attributes; users' text goes only through `text`.
class Svg {
 public:
  void rect(Point corner, double width, double height, std::string_view style);
  void line(Point from, Point to, std::string_view style);
  void polygon(const std::vector<Point>& corners, std::string_view style);
  /// Cut to `maxLetters`, with the whole as its tooltip.
  void text(Point baseline, std::string_view words, std::size_t maxLetters, std::string_view style);

  [[nodiscard]] std::string finish(double width, double height, std::string_view style) const;

 private:
  std::string body_;
};

}  // namespace segue::tool
