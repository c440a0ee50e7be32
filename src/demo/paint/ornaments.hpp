#pragma once

#include "demo/game/run.hpp"
#include "demo/ui/canvas.hpp"

namespace demo {

void drawPanel(const Canvas& canvas, Rect rect);
/// A gold line with a diamond, through the middle of `rect`.
void drawRule(const Canvas& canvas, Rect rect);
void drawHealthBar(const Canvas& canvas, Rect bar, Health health);
/// An icon with a figure after it, cut from the left of `row`.
void drawCount(const Canvas& canvas, Rect& row, std::string_view icon, const std::string& figure,
               Face face = Face::label);
/// Sparks that drift up through `area`.
void drawMotes(const Canvas& canvas, Rect area, Colour colour, float seconds);
void drawCard(const Canvas& canvas, Rect rect, const Card& card, int might = 0);
/// The same as a low, wide tile, for lists on a phone.
void drawCardTile(const Canvas& canvas, Rect rect, const Card& card, int might = 0);
/// The largest card that fits in the middle of `room`.
[[nodiscard]] Rect cardWithin(Rect room);

}  // namespace demo
