#pragma once

#include "demo/game/dice.hpp"
#include "demo/ui/canvas.hpp"

namespace demo {

[[nodiscard]] Vec anywhereIn(Rect area, Dice& dice);
/// Scatters roughly level brush strokes of about these radii, `perSquare` of them to each 100 by 100.
void dab(const Canvas& canvas, Rect area, Dice& dice, float perSquare, Vec radii, Colour colour);
/// Shades inwards from the edges.
void vignette(const Canvas& canvas, Rect area, float depth, Colour colour);
void paintPine(const Canvas& canvas, Vec foot, float height, Colour colour, Dice& dice);

}  // namespace demo
