#pragma once

#include "demo/ui/canvas.hpp"

namespace demo {

struct Decor {
  Colour light = 0;
  std::string_view furniture{};  ///< The drawing of what stands along the walls.
};

void paintBookshelves(const Canvas& canvas, Rect area);
/// A dungeon room seen from above: flagstones on `floor`, and walls over the rest of `area`.
void paintChamber(const Canvas& canvas, Rect area, Rect floor, const Decor& decor);
/// The sheet that the trail is drawn on. Nothing is sketched near the points of `keepClear`.
void paintChart(const Canvas& canvas, Rect sheet, const std::vector<Vec>& keepClear);

}  // namespace demo
