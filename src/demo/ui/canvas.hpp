#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "demo/ui/atlas.hpp"
#include "demo/ui/description.hpp"
#include "demo/ui/palette.hpp"
#include "demo/ui/rect.hpp"
#include "demo/ui/sprites.hpp"

namespace demo {

inline constexpr Vec kLeft{0, 0.5F};
inline constexpr Vec kCentre{0.5F, 0.5F};
inline constexpr Vec kRight{1, 0.5F};
inline constexpr Vec kTop{0.5F, 0};
inline constexpr Vec kTopLeft{0, 0};

struct TextStyle {
  Face face = Face::body;
  Colour colour = kParchment;
  Vec align = kCentre;
  bool shadow = true;
};

/// How a sprite is bent, to give it life.
struct Pose {
  float lean = 0;     ///< How far its top moves sideways, as a share of its size.
  float stretch = 0;  ///< Taller and thinner by this share.
  float flap = 0;     ///< How far its left and right edges rise.
  bool mirrored = false;
  Colour tint = kWhite;
};

/// Draws in units of layout, at whatever number of pixels each is worth.
class Canvas {
 public:
  Canvas(ImDrawList& list, float scale, const Atlas& atlas, Sprites& sprites, Description::Lettering& lettering)
      : list_(&list), scale_(scale), atlas_(&atlas), sprites_(&sprites), lettering_(&lettering) {}

  /// One like it that draws into another list.
  [[nodiscard]] Canvas onto(ImDrawList& list) const { return {list, scale_, *atlas_, *sprites_, *lettering_}; }
  [[nodiscard]] float scale() const { return scale_; }

  void fill(Rect rect, Colour colour, float radius = 0) const;
  void gradient(Rect rect, Colour top, Colour bottom, float radius = 0) const;
  void outline(Rect rect, Colour colour, float radius, float width = 1) const;
  void disc(Vec centre, float radius, Colour colour) const;
  void ring(Vec centre, float radius, Colour colour, float width) const;
  void line(Vec from, Vec to, Colour colour, float width) const;
  void triangle(Vec a, Vec b, Vec c, Colour colour) const;
  void diamond(Vec centre, float radius, Colour colour) const;
  /// Corners in order round it, each with its own colour. Its edges are not smoothed.
  void quad(const std::array<Vec, 4>& corners, const std::array<Colour, 4>& colours) const;
  /// A soft ellipse of light or shade.
  void glow(Vec centre, Vec radii, Colour colour) const { stamp(Stamp::glow, centre, radii, 0, colour); }
  void stamp(Stamp kind, Vec centre, Vec radii, float radians, Colour colour) const;
  void image(SDL_Texture* texture, Rect rect) const;
  void sprite(std::string_view id, Rect square, const Pose& pose = {}) const;

  /// Wraps within the box's width, and takes the small face if it would spill.
  void text(std::string_view words, Rect box, TextStyle style = {}) const;
  /// One line, which shrinks as far as it stays legible and is then cut short to fit the box's width.
  void caption(std::string_view words, Rect box, TextStyle style = {}) const;
  [[nodiscard]] float textHeight(std::string_view words, Face face, float width) const;
  [[nodiscard]] float textWidth(std::string_view words, Face face) const;

  /// `transform` changes all that has been drawn since a `mark`.
  [[nodiscard]] int mark() const { return list_->VtxBuffer.Size; }
  void transform(int mark, Vec pivot, float radians, float zoom, float opacity = 1) const;

 private:
  [[nodiscard]] ImVec2 pixels(Vec point) const { return {point.x * scale_, point.y * scale_}; }
  [[nodiscard]] ImVec2 wholePixels(Vec point) const;
  [[nodiscard]] std::vector<std::string_view> wrap(std::string_view words, Face face, float width) const;
  [[nodiscard]] bool hasLetters(std::string_view words, Face face) const;
  void drawLine(std::string_view words, Rect box, const TextStyle& style, float shrink) const;

  ImDrawList* list_;
  float scale_;
  const Atlas* atlas_;
  Sprites* sprites_;
  Description::Lettering* lettering_;
};

}  // namespace demo
