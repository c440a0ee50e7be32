#pragma once

#include <imgui.h>

#include <array>
#include <string>

#include "demo/layout.hpp"

namespace demo {

/// The first four are capitals for display, and the rest are for reading.
enum class Face { title, heading, label, tag, body, small, inspector };

enum class Stamp { glow, brush };

/// Dear ImGui's one texture: the typefaces, rasterised at the very size they are shown, and the painter's stamps.
class Atlas {
 public:
  /// Pixels per unit of layout.
  struct Scales {
    float game = 0;
    float inspector = 0;
    Shape shape = Shape::wide;

    bool operator==(const Scales&) const = default;
  };

  /// On failure, `SDL_GetError` says why.
  [[nodiscard]] bool load(const std::string& assetsFolder);
  /// Rebuilds the texture. Call it between frames.
  void fit(Scales scales);

  [[nodiscard]] ImFont* font(Face face) const { return fonts_[static_cast<std::size_t>(face)]; }
  /// The size of its type as CSS would give it, which is less than the height of a line.
  [[nodiscard]] float emPixels(Face face) const;
  /// The texture coordinates of its top left and bottom right corners.
  [[nodiscard]] std::array<ImVec2, 2> corners(Stamp stamp) const;

 private:
  std::string display_;
  std::string reading_;
  std::array<ImFont*, 7> fonts_{};
  std::array<int, 2> stamps_{};
};

}  // namespace demo
