#include "demo/paint/interiors.hpp"

#include "demo/paint/brushwork.hpp"

namespace demo {
namespace {

void paintBooks(const Canvas& canvas, Rect shelf, Dice& dice) {
  constexpr std::array kBindings{kBlood, kTeal, kPlum, kSepia, kEmber, kMist, kPlum, kSepia};
  while (shelf.w > 24) {
    Rect book = shelf.cutLeft(dice.between(10, 22), 1);
    if (dice.below(12) == 0) continue;
    book.cutTop(book.h * dice.between(0.1F, 0.4F));
    const Colour binding = kBindings[dice.below(kBindings.size())];
    const Colour colour = mix(binding, kNight, dice.between(0.4F, 0.7F));
    canvas.gradient(book, colour, mix(colour, kInk, 0.5F), 2);
    canvas.fill({book.x + 1, book.y + 2, 2, book.h - 4}, fade(kParchment, 0.08F));
    for (const float down : {0.14F, 0.2F, 0.84F})
      canvas.fill({book.x, book.at(0, down).y, book.w, 1.5F}, fade(kGold, 0.28F));
  }
}

/// Staggered courses of stone, each a little different, cut off at the edges of `area`.
void paintStones(const Canvas& canvas, Rect area, Vec size, Colour colour, Dice& dice) {
  canvas.fill(area, mix(colour, kInk, 0.7F));
  const float height = area.h / std::max(1.0F, std::round(area.h / size.y));
  while (area.h > 1) {
    Rect course = area.cutTop(height);
    while (course.w > 1) {
      const float width = size.x * dice.between(0.6F, 1.4F);
      const Rect stone = course.cutLeft(course.w < width + size.x * 0.4F ? course.w : width).inset(1.3F);
      const Colour shade = mix(colour, kInk, dice.between(0, 0.28F));
      canvas.gradient(stone, mix(shade, kMist, 0.07F), shade, 4);
      canvas.line(stone.at(0, 0) + Vec{4, 1}, stone.at(1, 0) + Vec{-4, 1}, fade(kMist, 0.1F), 1);
      if (dice.below(7) != 0) continue;
      const Vec bend = anywhereIn(stone.inset(8), dice);
      canvas.line(stone.at(dice.between(0.2F, 0.8F), 0), bend, fade(kInk, 0.45F), 1.2F);
      canvas.line(bend, anywhereIn(stone.inset(4), dice), fade(kInk, 0.35F), 1);
    }
  }
}

void sketchMountain(const Canvas& canvas, Vec foot, float size) {
  const Vec peak = foot - Vec{0, size};
  const Vec left = foot - Vec{size * 0.9F, 0};
  const Vec right = foot + Vec{size * 0.9F, 0};
  canvas.triangle(peak, right, left, rgb(0xe2c696));
  canvas.triangle(peak, right, foot + Vec{size * 0.2F, 0}, fade(kSepia, 0.3F));
  canvas.line(left, peak, fade(kSepia, 0.65F), 1.4F);
  canvas.line(peak, right, fade(kSepia, 0.65F), 1.4F);
}

}  // namespace

void paintBookshelves(const Canvas& canvas, Rect area) {
  constexpr Colour kWood = rgb(0x3d2430);
  Dice dice(5);
  canvas.fill(area, kInk);
  for (Rect wall = area.inset(-70, -30); wall.w > 0;) {
    Rect bay = wall.cutLeft(250);
    canvas.gradient(wall.cutLeft(22), mix(kWood, kEmber, 0.12F), kWood);
    while (bay.h > 0) {
      paintBooks(canvas, bay.cutTop(92).inset(4, 0), dice);
      canvas.gradient(bay.cutTop(13), mix(kWood, kEmber, 0.22F), kWood);
    }
  }
  dab(canvas, area, dice, 2, {90, 22}, fade(kInk, 0.12F));
  canvas.glow(area.at(0.5F, 0.35F), {area.w * 0.7F, area.h * 0.8F}, fade(kEmber, 0.22F));
  vignette(canvas, area, std::min(area.w, area.h) * 0.45F, fade(kInk, 0.9F));
}

void paintChamber(const Canvas& canvas, Rect area, Rect floor, const Decor& decor) {
  const Colour light = decor.light;
  Dice dice(light);
  const Colour stone = mix(rgb(0x3f3868), light, 0.1F);
  paintStones(canvas, area, {52, 24}, mix(stone, kInk, 0.6F), dice);
  canvas.fill(floor.inset(-7), mix(stone, kMist, 0.25F), 6);
  canvas.outline(floor.inset(-7), kInk, 6, 2);
  paintStones(canvas, floor, {70, 50}, stone, dice);
  dab(canvas, floor.inset(30, 10), dice, 3, {40, 12}, fade(kInk, 0.12F));
  dab(canvas, floor.inset(30, 10), dice, 1.5F, {30, 9}, fade(light, 0.06F));
  const float sigil = std::min(floor.w, floor.h) * 0.3F;
  canvas.ring(floor.centre(), sigil, fade(light, 0.16F), 5);
  canvas.ring(floor.centre(), sigil * 0.86F, fade(light, 0.12F), 2);
  canvas.diamond(floor.centre(), sigil * 0.8F, fade(light, 0.06F));
  canvas.glow(floor.centre(), {floor.w * 0.6F, floor.h * 0.7F}, fade(light, 0.16F));
  vignette(canvas, floor, 46, fade(kInk, 0.6F));
  vignette(canvas, area, 90, fade(kInk, 0.85F));
  for (const float along : {0.17F, 0.33F, 0.67F, 0.83F}) {
    const bool wide = floor.w > floor.h;
    const Vec foot =
        wide ? floor.at(along, 0) + Vec{0, 34} : floor.inset(24, 0).at(dice.below(2) == 0 ? 0 : 1, along + 0.06F);
    canvas.glow(foot - Vec{0, 4}, {44, 14}, kInk);
    canvas.sprite(decor.furniture, Rect::standingOn(foot, 66),
                  {.mirrored = along > 0.5F, .tint = mix(kWhite, stone, 0.35F)});
  }
  for (const Vec corner : {Vec{0, 0}, Vec{1, 0}, Vec{0, 1}, Vec{1, 1}}) {
    const Vec foot = floor.inset(26, 24).at(corner.x, corner.y) + Vec{0, 14};
    canvas.glow(foot - Vec{0, 22}, {130, 110}, fade(kEmber, 0.4F));
    canvas.sprite("candles", Rect::standingOn(foot, 52));
  }
}

void paintChart(const Canvas& canvas, Rect sheet, const std::vector<Vec>& keepClear) {
  Dice dice(3);
  canvas.fill(sheet.inset(-2).moved({0, 5}), fade(kInk, 0.55F), 8);
  canvas.gradient(sheet, rgb(0xf0dcb0), rgb(0xdfc08c), 4);
  const Rect inner = sheet.inset(64, 30);
  dab(canvas, inner, dice, 4, {46, 18}, fade(kSepia, 0.035F));
  dab(canvas, inner, dice, 3, {46, 16}, fade(kParchment, 0.16F));

  // Marsh and forest where the trail begins, and mountains where it ends. Top to bottom, so that they overlap well.
  std::vector<Vec> places(static_cast<std::size_t>(sheet.w * sheet.h / 800));
  for (Vec& place : places) place = anywhereIn(sheet.inset(34, 30).moved({0, 10}), dice);
  std::ranges::sort(places, {}, &Vec::y);
  for (const Vec place : places) {
    if (std::ranges::any_of(keepClear, [place](Vec point) { return (place - Vec{0, 10} - point).length() < 30; }))
      continue;
    const float along = sheet.w > sheet.h ? (place.x - sheet.x) / sheet.w : (sheet.bottom() - place.y) / sheet.h;
    const float land = along + dice.between(-0.1F, 0.1F);
    if (land < 0.14F) {
      canvas.stamp(Stamp::brush, place, {26, 7}, 0, fade(kTeal, 0.22F));
      canvas.line(place - Vec{7, 0}, place + Vec{7, 0}, fade(kSepia, 0.35F), 1.2F);
    } else if (land < 0.56F) {
      canvas.glow(place - Vec{0, 6}, {26, 20}, fade(rgb(0x6f9a62), 0.25F));
      paintPine(canvas, place, dice.between(17, 26), mix(rgb(0x66805c), rgb(0xa3a070), dice.between(0, 1)), dice);
    } else if (dice.below(2) == 0) {
      sketchMountain(canvas, place, dice.between(12, 25));
    }
  }
  vignette(canvas, sheet, 44, fade(rgb(0x7a4428), 0.45F));
  canvas.outline(sheet.inset(8), fade(kSepia, 0.7F), 0, 1.6F);
  canvas.outline(sheet.inset(12), fade(kSepia, 0.4F), 0);
}

}  // namespace demo
