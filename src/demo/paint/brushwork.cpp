#include "demo/paint/brushwork.hpp"

namespace demo {

Vec anywhereIn(Rect area, Dice& dice) {
  const float across = dice.between(0, 1);
  return area.at(across, dice.between(0, 1));
}

void dab(const Canvas& canvas, Rect area, Dice& dice, float perSquare, Vec radii, Colour colour) {
  for (int left = static_cast<int>(area.w * area.h * perSquare / 10'000); left > 0; --left) {
    const Vec centre = anywhereIn(area, dice);
    const float size = dice.between(0.4F, 1.4F);
    canvas.stamp(Stamp::brush, centre, radii * size, dice.between(-0.09F, 0.05F), colour);
  }
}

void vignette(const Canvas& canvas, Rect area, float depth, Colour colour) {
  constexpr std::array<Vec, 5> kCorners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
  const Colour clear = fade(colour, 0);
  // Nested bands make a curve that has no visible start.
  for (const float share : {1.0F, 0.6F, 0.3F}) {
    const Rect inner = area.inset(depth * share);
    const Colour edge = fade(colour, 0.4F);
    for (std::size_t side = 0; side < 4; ++side) {
      const Vec a = kCorners[side];
      const Vec b = kCorners[side + 1];
      canvas.quad({area.at(a.x, a.y), area.at(b.x, b.y), inner.at(b.x, b.y), inner.at(a.x, a.y)},
                  {edge, edge, clear, clear});
    }
  }
}

void paintPine(const Canvas& canvas, Vec foot, float height, Colour colour, Dice& dice) {
  const int tiers = std::clamp(static_cast<int>(height / 14), 3, 13);
  const float step = height * 0.9F / static_cast<float>(tiers + 1);
  const Vec top = foot - Vec{dice.between(-0.03F, 0.03F) * height, height};
  canvas.triangle(top, foot + Vec{height * 0.022F, 0}, foot - Vec{height * 0.022F, 0}, colour);
  for (int tier = 0; tier < tiers; ++tier) {
    const float down = step * static_cast<float>(tier) / height;
    const Vec peak = top + (foot - top) * down;
    for (const float side : {-1.0F, 1.0F}) {
      const float reach = height * (0.06F + 0.2F * down) * dice.between(0.75F, 1.15F);
      const Vec tip = peak + Vec{side * reach, step * dice.between(1.9F, 2.4F)};
      canvas.triangle(peak, tip, peak + Vec{-side, step * 1.8F}, colour);
    }
  }
}

}  // namespace demo
