#pragma once

#include <string>
#include <vector>

#include "segue/facts.hpp"

namespace segue {

/// A value that may follow a numeric fact. A plain number is one with no fact and no points.
struct Curve {
  struct Point {
    double fact = 0;
    float value = 0;

    bool operator==(const Point&) const = default;
  };

  float withoutFact = 0;  ///< That of the first point, as they were written.
  std::string fact{};
  std::vector<Point> points{};  ///< In the order of their facts.

  /// Straight between the points, and level beyond them. For a frequency, that is straight `inOctaves`.
  [[nodiscard]] float valueFor(const Facts& facts, bool inOctaves = false) const;
  bool operator==(const Curve&) const = default;
};

}  // namespace segue
