#pragma once

#include <cstdint>

#include "demo/ui/canvas.hpp"

namespace demo {

void paintBookshelves(const Canvas& canvas, Rect area);
/// A dungeon room seen from above: flagstones on `floor`, and walls over the rest of `area`.
void paintChamber(const Canvas& canvas, Rect area, Rect floor, Colour light, std::uint32_t seed);
/// The sheet that the trail is drawn on. Nothing is sketched near the points of `keepClear`.
void paintChart(const Canvas& canvas, Rect sheet, const std::vector<Vec>& keepClear);

}  // namespace demo
