#pragma once

#include <algorithm>

#include "demo/ui/rect.hpp"

namespace demo {

/// Each screen has a layout for each of these.
enum class Shape { wide, upright, sideways };

/// A way in the dungeon as the screen shows it. Upright, the dungeon is turned, so that its far end is at the top.
constexpr Vec asShown(Vec way, Shape shape) { return shape == Shape::upright ? Vec{way.y, -way.x} : way; }

/// How a window is shared between the game and the inspector. Screens are laid out in units, of which the game's part
/// always has at least the amount that they were designed for. A unit is smaller than one of the system's points only
/// in a window that is too small for every shape.
struct Layout {
  /// In units. A shape grows into the room between these two before it is magnified.
  struct Design {
    Vec least;
    Vec roomy;
    float mostZoom;
  };
  static constexpr Design kWide{{900, 560}, {980, 600}, INFINITY};
  static constexpr Design kUpright{{360, 620}, {390, 720}, INFINITY};
  static constexpr Design kSideways{{640, 330}, {750, 380}, 1.25F};
  static constexpr float kInspectorWidth = 380;

  Vec gamePixels{};
  float scale = 1;  ///< Pixels to a unit.
  Shape shape = Shape::wide;
  bool inspectorBeside = false;  ///< Otherwise it covers the game.
  float inspectorScale = 1;

  /// `density` is the window's pixels to each of the system's points.
  Layout(Vec pixels, float density, bool inspecting) : gamePixels(pixels) {
    inspectorScale = std::max(density, std::min(pixels.x / 1400, pixels.y / 800));
    const Vec beside{pixels.x - std::round(kInspectorWidth * inspectorScale), pixels.y};
    inspectorBeside = fit(beside, designOf(shapeOf(beside, density)).least) >= density;
    if (inspecting && inspectorBeside) gamePixels = beside;
    shape = shapeOf(gamePixels, density);
    const Design design = designOf(shape);
    scale = std::min(fit(gamePixels, design.least),
                     std::clamp(fit(gamePixels, design.roomy), density, design.mostZoom * density));
  }

  static constexpr Design designOf(Shape shape) {
    return shape == Shape::wide ? kWide : shape == Shape::upright ? kUpright : kSideways;
  }

 private:
  static float fit(Vec pixels, Vec units) { return std::min(pixels.x / units.x, pixels.y / units.y); }

  static Shape shapeOf(Vec pixels, float density) {
    if (pixels.x > pixels.y * 0.9F && fit(pixels, kWide.least) >= density) return Shape::wide;
    const bool fitsUpright = fit(pixels, kUpright.least) >= std::min(density, fit(pixels, kSideways.least));
    return fitsUpright && pixels.x < pixels.y * 1.15F ? Shape::upright : Shape::sideways;
  }
};

}  // namespace demo
