#pragma once

#include <algorithm>

#include "demo/game/vec.hpp"

namespace demo {

/// Layouts are made by cutting pieces off these.
struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  bool operator==(const Rect&) const = default;

  static constexpr Rect around(Vec centre, float width, float height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
  }
  /// A square that stands on `feet`.
  static constexpr Rect standingOn(Vec feet, float size) { return {feet.x - size / 2, feet.y - size, size, size}; }

  [[nodiscard]] constexpr float right() const { return x + w; }
  [[nodiscard]] constexpr float bottom() const { return y + h; }
  /// The point that lies these shares of the way across and down.
  [[nodiscard]] constexpr Vec at(float across, float down) const { return {x + w * across, y + h * down}; }
  [[nodiscard]] constexpr Vec centre() const { return at(0.5F, 0.5F); }
  [[nodiscard]] constexpr bool contains(Vec point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }

  [[nodiscard]] constexpr Rect inset(float across, float down) const {
    return {x + across, y + down, w - 2 * across, h - 2 * down};
  }
  [[nodiscard]] constexpr Rect inset(float margin) const { return inset(margin, margin); }
  [[nodiscard]] constexpr Rect moved(Vec by) const { return {x + by.x, y + by.y, w, h}; }
  /// The least that holds both.
  [[nodiscard]] constexpr Rect joined(Rect other) const {
    const Vec corner{std::min(x, other.x), std::min(y, other.y)};
    return {corner.x, corner.y, std::max(right(), other.right()) - corner.x,
            std::max(bottom(), other.bottom()) - corner.y};
  }
  /// Shares its centre, and is no larger than it.
  [[nodiscard]] constexpr Rect centred(float width, float height) const {
    return around(centre(), width < w ? width : w, height < h ? height : h);
  }
  /// Cell `index` of a grid that fills it, row by row.
  [[nodiscard]] constexpr Rect cell(std::size_t index, std::size_t columns, std::size_t rows, float gap) const {
    const std::size_t row = index / columns;
    const float width = (w + gap) / static_cast<float>(columns);
    const float height = (h + gap) / static_cast<float>(rows);
    return {x + width * static_cast<float>(index % columns), y + height * static_cast<float>(row), width - gap,
            height - gap};
  }

  /// Each of these gives a piece, and keeps what is left beyond the gap.
  constexpr Rect cutTop(float height, float gap = 0) {
    const Rect piece{x, y, w, height};
    y += height + gap;
    h -= height + gap;
    return piece;
  }
  constexpr Rect cutBottom(float height, float gap = 0) {
    h -= height + gap;
    return {x, bottom() + gap, w, height};
  }
  constexpr Rect cutLeft(float width, float gap = 0) {
    const Rect piece{x, y, width, h};
    x += width + gap;
    w -= width + gap;
    return piece;
  }
  constexpr Rect cutRight(float width, float gap = 0) {
    w -= width + gap;
    return {right() + gap, y, width, h};
  }
};

}  // namespace demo
