#include "demo/paint/ornaments.hpp"

#include <cmath>

#include "demo/paint/brushwork.hpp"

namespace demo {
namespace {

constexpr float kCardAspect = 0.7F;
constexpr float kLeastRulesHeight = 38;  ///< Two lines of the small face.

Colour suitOf(const Card& card) {
  if (card.damage > 0) return card.block > 0 ? kEmber : kBlood;
  return card.block > 0 ? kTeal : card.heal > 0 ? kLeaf : rgb(0x9a72e0);
}

void drawCost(const Canvas& canvas, Vec gem, float radius, int cost) {
  canvas.disc(gem, radius + 1.5F, kInk);
  canvas.gradient(Rect::around(gem, 2 * radius, 2 * radius), kGold, kEmber, radius);
  canvas.caption(std::to_string(cost), Rect::around(gem, 30, 30),
                 {radius < 12 ? Face::tag : Face::label, kInk, kCentre, false});
}

}  // namespace

void drawPanel(const Canvas& canvas, Rect rect) {
  canvas.gradient(rect, fade(kNight, 0.95F), fade(kInk, 0.95F), 12);
  canvas.outline(rect, fade(kGold, 0.55F), 12, 1.5F);
  canvas.outline(rect.inset(5), fade(kGold, 0.14F), 8);
  for (const float down : {0.0F, 1.0F}) {
    canvas.diamond(rect.at(0.5F, down), 9, kInk);
    canvas.diamond(rect.at(0.5F, down), 5.5F, kGold);
  }
}

void drawRule(const Canvas& canvas, Rect rect) {
  const Colour clear = fade(kGold, 0);
  for (const float side : {-1.0F, 1.0F}) {
    const Vec inner = rect.centre() + Vec{side * 10, -0.7F};
    const Vec outer = rect.centre() + Vec{side * rect.w / 2, -0.7F};
    const Vec thickness{0, 1.4F};
    canvas.quad({inner, outer, outer + thickness, inner + thickness}, {kGold, clear, clear, kGold});
  }
  canvas.diamond(rect.centre(), 4.5F, kGold);
}

void drawHealthBar(const Canvas& canvas, Rect bar, Health health) {
  canvas.fill(bar.inset(-2), kInk, bar.h);
  canvas.fill(bar, mix(kInk, kBlood, 0.2F), bar.h);
  if (health.now > 0) {
    canvas.gradient({bar.x, bar.y, std::max(bar.h, bar.w * health.share()), bar.h}, mix(kBlood, kGold, 0.25F),
                    mix(kBlood, kInk, 0.3F), bar.h);
  }
  if (bar.h < 14) return;
  canvas.outline(bar.inset(-2), fade(kGold, 0.45F), bar.h);
  canvas.caption(std::to_string(health.now) + " / " + std::to_string(health.most), bar, {Face::tag});
}

void drawCount(const Canvas& canvas, Rect& row, std::string_view icon, const std::string& figure, Face face) {
  const bool large = face == Face::label;
  const float size = large ? 24 : 20;
  canvas.sprite(icon, row.cutLeft(size, large ? 4 : 2).centred(size, size));
  canvas.caption(figure, row.cutLeft(canvas.textWidth(figure, face) + 1, large ? 12 : 5), {face});
}

void drawMotes(const Canvas& canvas, Rect area, Colour colour, float seconds) {
  Dice dice(1);
  for (int mote = 0; mote < 26; ++mote) {
    const float across = dice.between(0, 1);
    const float speed = dice.between(0.02F, 0.06F);
    const float life = std::fmod(dice.between(0, 1) + seconds * speed, 1.0F);
    const float radius = dice.between(3, 7);
    const Vec place = area.at(across, 1 - life) + Vec{18 * std::sin(seconds * 0.7F + across * 40), 0};
    canvas.glow(place, {radius, radius}, fade(colour, 3.4F * life * (1 - life)));
  }
}

void drawCard(const Canvas& canvas, Rect rect, const Card& card, int might) {
  const Colour suit = suitOf(card);
  const float unit = rect.w / 100;
  const bool large = rect.w > 116;
  canvas.fill(rect.inset(-1).moved({0, 3 * unit}), fade(kInk, 0.6F), 8 * unit);
  canvas.gradient(rect, mix(kGold, kParchment, 0.3F), mix(kGold, kSepia, 0.6F), 7 * unit);
  Rect face = rect.inset(2.6F * unit);
  canvas.gradient(face, mix(suit, kInk, 0.55F), kInk, 5 * unit);

  const Rect rules = face.cutBottom(std::max(kLeastRulesHeight + 5 * unit, face.h * 0.33F)).inset(2.5F * unit);
  const Rect banner = face.cutBottom(21 * unit);
  canvas.glow(face.centre(), Vec{48, 37} * unit, mix(suit, kParchment, 0.2F));
  canvas.sprite(card.id, face.centred(face.h * 0.94F, face.h * 0.94F));
  canvas.gradient(banner, mix(suit, kInk, 0.3F), mix(suit, kInk, 0.62F), 1);
  canvas.caption(card.name, banner.inset(1, 0), {large ? Face::label : Face::tag});
  canvas.gradient(rules, kParchment, mix(kParchment, kSepia, 0.22F), 3.5F * unit);
  canvas.text(rulesText(card, might), rules.inset(1, 0), {large ? Face::body : Face::small, kNight, kCentre, false});

  const float radius = std::max(12.0F, 12 * unit);
  drawCost(canvas, rect.at(0, 0) + Vec{radius, radius} * 0.7F, radius, card.cost);
}

void drawCardTile(const Canvas& canvas, Rect rect, const Card& card, int might) {
  const Colour suit = suitOf(card);
  canvas.gradient(rect, mix(suit, kInk, 0.55F), kInk, 7);
  canvas.outline(rect, fade(kGold, 0.6F), 7);
  const Vec gem = rect.at(0, 0) + Vec{7, 8};
  const Rect picture = rect.cutLeft(42).centred(36, 36).moved({1, 1});
  canvas.glow(picture.centre(), {24, 22}, mix(suit, kParchment, 0.2F));
  canvas.sprite(card.id, picture);
  std::string rules = rulesText(card, might);
  std::ranges::replace(rules, '\n', ' ');
  rect = rect.centred(rect.w - 4, 38);
  canvas.caption(card.name, rect.cutTop(19), {Face::tag, kGold, kLeft});
  canvas.caption(rules, rect, {Face::small, kParchment, kLeft});
  drawCost(canvas, gem, 8.5F, card.cost);
}

Rect cardWithin(Rect room) {
  const float width = std::min(room.w, room.h * kCardAspect);
  return room.centred(width, width / kCardAspect);
}

}  // namespace demo
