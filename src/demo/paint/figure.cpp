#include "demo/paint/figure.hpp"

#include <numbers>
#include <string>

#include "demo/game/dice.hpp"

namespace demo {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;
constexpr Vec kLanternPlace{0.31F, -0.39F};  ///< From the hero's feet, as shares of the hero's size.

void drawSparks(const Canvas& canvas, Vec centre, float reach, float progress, Colour colour) {
  if (progress >= 1) return;
  Dice dice(2);
  for (int spark = 0; spark < 14; ++spark) {
    const float angle = dice.between(0, 2 * kPi);
    const float distance = reach * dice.between(0.4F, 1) * std::sqrt(progress);
    canvas.stamp(Stamp::glow, centre + Vec{std::cos(angle), std::sin(angle)} * distance, Vec{0.16F, 0.045F} * reach,
                 angle, fade(colour, 2 - 2 * progress));
  }
}

void drawSlash(const Canvas& canvas, Vec centre, float size, float progress) {
  if (progress >= 1) return;
  const Vec along = Vec{0.42F, 0.34F} * (size * (0.6F + 0.6F * progress));
  const Vec across = Vec{0.03F, -0.04F} * (size * (1 - progress));
  canvas.glow(centre, Vec{0.5F, 0.5F} * size, fade(kParchment, 0.6F * (1 - progress)));
  canvas.triangle(centre - along, centre + across, centre + along, kWhite);
  canvas.triangle(centre - along, centre - across, centre + along, kGold);
}

void drawNumber(const Canvas& canvas, const std::string& number, Vec from, float seconds, Colour colour) {
  const int mark = canvas.mark();
  const float width = canvas.textWidth(number, Face::heading) + 22;
  const Vec place{std::max(from.x, width / 2), from.y - 46 * std::sqrt(seconds)};
  // A plate, since the scenery behind it may be the sun.
  canvas.fill(Rect::around(place, width, 36), fade(kInk, 0.78F), 18);
  canvas.caption(number, Rect::around(place, 200, 40), {Face::heading, colour});
  canvas.transform(mark, place, 0, std::max(1.0F, 1.5F - 4 * seconds), 3 * (Echoes::kLifeSeconds - seconds));
}

}  // namespace

void drawFigure(const Canvas& canvas, const Figure& figure, const Echoes& echoes, float seconds, float pulse) {
  const float presence = figure.dead ? echoes.strength(Deed::death, figure.who, 0.7F) : 1;
  if (presence <= 0) return;
  const float size = figure.size;
  const float time = seconds + static_cast<float>(figure.who) * 1.7F;
  const float lunge = std::sin(kPi * std::pow(echoes.strength(Deed::swing, figure.who, 0.3F), 2.0F));
  const float hurt = echoes.strength(Deed::hit, figure.who, 0.4F);
  const float forward = figure.facing.x < 0 ? -1 : 1;
  const bool hero = figure.sprite == "hero";

  const Vec ground = figure.feet + figure.facing * (size * (0.28F * lunge - 0.07F * hurt * std::cos(hurt * 20)));
  const float lift = figure.floats ? 0.06F + 0.03F * std::sin(time * 2.1F)
                                   : (figure.walking ? 0.06F * std::abs(std::sin(time * 11)) : 0);
  const Vec feet = ground + Vec{0, size * (0.04F - lift)};
  canvas.glow(ground, Vec{0.5F, 0.11F} * size, fade(kInk, 0.9F * presence));
  canvas.sprite(figure.sprite, Rect::standingOn(feet, size),
                {.lean = 0.014F * std::sin(time * 1.3F) + forward * (0.14F * lunge - 0.1F * hurt),
                 .stretch = 0.012F * std::sin(time * 2.4F) - 0.018F * pulse - 0.7F * (1 - presence),
                 .flap = figure.sprite == kBat.id ? 0.13F * std::sin(time * 10) : 0,
                 .mirrored = (forward > 0) != hero,
                 .tint = fade(mix(kWhite, rgb(0xff4a4a), hurt), presence)});
  if (hero) {
    const Vec lantern = feet + Vec{kLanternPlace.x * forward, kLanternPlace.y} * size;
    canvas.glow(lantern, Vec{size, size} * (0.3F + 0.12F * pulse), fade(kGold, (0.4F + 0.3F * pulse) * presence));
  }
}

void drawFeedback(const Canvas& canvas, const Figure& figure, const Echoes& echoes) {
  const Vec chest = figure.feet - Vec{0, figure.size * 0.5F};
  for (const auto& [what, seconds] : echoes.all()) {
    if (what.who != figure.who) continue;
    const std::string amount = std::to_string(what.amount);
    if (what.deed == Deed::hit) {
      drawSlash(canvas, chest, figure.size, seconds / 0.25F);
      drawSparks(canvas, chest, figure.size * 0.6F, seconds / 0.4F, kGold);
      drawNumber(canvas, "–" + amount, chest - Vec{0, figure.size * 0.16F}, seconds,
                 figure.who == kHero ? rgb(0xff8a8a) : kParchment);
    } else if (what.deed == Deed::guard || what.deed == Deed::blocked) {
      canvas.ring(chest, figure.size * (0.45F + 0.3F * seconds), fade(kTeal, 1 - seconds / 0.45F), 4);
      drawNumber(canvas, what.deed == Deed::guard ? "+" + amount : "Blocked", chest + Vec{0, 38}, seconds, kTeal);
    } else if (what.deed == Deed::heal) {
      drawSparks(canvas, chest, figure.size * 0.6F, seconds / 0.8F, kLeaf);
      drawNumber(canvas, "+" + amount, chest, seconds, kLeaf);
    } else if (what.deed == Deed::coins) {
      drawNumber(canvas, "+" + amount + " gold", chest - Vec{0, figure.size * 0.45F}, seconds, kGold);
    } else if (what.deed == Deed::death) {
      drawSparks(canvas, chest, figure.size, seconds / 0.8F, kParchment);
    }
  }
}

}  // namespace demo
