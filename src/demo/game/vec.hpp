#pragma once

#include <cmath>

namespace demo {

struct Vec {
  float x = 0;
  float y = 0;

  constexpr Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
  constexpr Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
  constexpr Vec operator*(float factor) const { return {x * factor, y * factor}; }
  bool operator==(const Vec&) const = default;

  [[nodiscard]] float length() const { return std::hypot(x, y); }
  /// The same direction with length 1; zero stays zero.
  [[nodiscard]] Vec unit() const { return length() > 0 ? *this * (1 / length()) : Vec{}; }
};

}  // namespace demo
