#pragma once

#include <algorithm>

#include "demo/ui/rect.hpp"

namespace demo {

/// How a window is shared between the game and the inspector. Screens are laid out in units, of which the game's part
/// always has at least the amount that they were designed for.
struct Layout {
  static constexpr Vec kLeastLandscape{980, 600};
  static constexpr Vec kLeastPortrait{390, 720};
  static constexpr float kInspectorWidth = 380;

  Vec gamePixels{};
  float scale = 1;  ///< Pixels to a unit.
  bool portrait = false;
  bool inspectorBeside = false;  ///< Otherwise it covers the game.
  float inspectorScale = 1;

  /// `density` is the window's pixels to each of the system's points.
  Layout(Vec pixels, float density, bool inspecting) : gamePixels(pixels) {
    inspectorScale = std::max(density, std::min(pixels.x / 1400, pixels.y / 800));
    inspectorBeside = pixels.x > 2 * kInspectorWidth * inspectorScale;
    if (inspecting && inspectorBeside) gamePixels.x -= std::round(kInspectorWidth * inspectorScale);
    portrait = gamePixels.x < gamePixels.y * 0.9F;
    const Vec least = portrait ? kLeastPortrait : kLeastLandscape;
    scale = std::min(gamePixels.x / least.x, gamePixels.y / least.y);
  }
};

}  // namespace demo
