#include "demo/paint/ornaments.hpp"
#include "demo/screens/screens.hpp"

namespace demo {
namespace {

const Land& landOf(const Stop& stop) {
  if (stop.room == Room::final) return kSummit;
  if (stop.room == Room::elite) return kPass;
  return stop.foe == &kWolf ? kWoods : kMarsh;
}

void showFighter(const Stage& stage, Figure figure, std::string_view name, const Battle::Side& side) {
  figure.dead = side.health.now == 0;
  stage.showFigure(figure);
  const Rect bar = Rect::around(figure.feet + Vec{0, 20}, stage.wide() ? 150 : 116, 16);
  drawHealthBar(stage.canvas, bar, side.health);
  if (side.block > 0) {
    const Rect shield = Rect::around(bar.at(0, 0.5F) - Vec{8, 0}, 42, 42);
    stage.canvas.sprite("shield", shield);
    stage.canvas.caption(std::to_string(side.block), shield.moved({0, -1}), {Face::tag});
  }
  stage.canvas.caption(name, Rect::around(bar.centre() + Vec{0, 21}, 170, 20), {Face::tag, kMist});
  stage.ui.describe(std::string(name) + ": " + std::to_string(side.health.now) + " health");
}

void showIntent(const Stage& stage, Vec place, Move move) {
  const std::string damage = std::to_string(move.damage);
  const float width = 46 + stage.canvas.textWidth(damage, Face::label) + (move.block > 0 ? 52.0F : 0.0F);
  Rect sign = Rect::around(place + Vec{0, 2 * std::sin(stage.seconds * 2.5F)}, width, 34);
  stage.canvas.fill(sign, fade(kInk, 0.8F), 17);
  stage.canvas.outline(sign, fade(kBlood, 0.9F), 17, 1.5F);
  sign.cutLeft(8);
  drawCount(stage.canvas, sign, "sword", damage);
  if (move.block > 0) drawCount(stage.canvas, sign, "shield", std::to_string(move.block));
  stage.ui.describe("The foe will strike for " + damage);
}

void showEnergy(const Stage& stage, Rect rect, int energy) {
  const float refusal = stage.echoes.strength(Deed::refused, kHero, 0.4F);
  rect = rect.moved({6 * refusal * std::sin(refusal * 30), 0});
  stage.canvas.fill(rect, fade(kInk, 0.7F), rect.h);
  stage.canvas.outline(rect, mix(fade(kGold, 0.4F), kBlood, refusal), rect.h, 1.5F);
  for (int flame = 0; flame < Battle::kEnergy; ++flame) {
    const Rect square = rect.inset(12, 0).cell(flame, Battle::kEnergy, 1, 0).centred(34, 34);
    const Pose lit{.lean = 0.05F * std::sin(stage.seconds * 5 + static_cast<float>(flame)),
                   .stretch = 0.1F * stage.pulse};
    stage.canvas.sprite("flame", square, flame < energy ? lit : Pose{.tint = fade(kPlum, 0.7F)});
  }
  stage.ui.describe(std::to_string(energy) + " flames left");
}

/// Gives the card that was picked, if any.
std::optional<std::size_t> showHand(const Stage& stage, Rect hand, const Battle& battle) {
  std::optional<std::size_t> picked;
  const float dealing = stage.echoes.strength(Deed::draw, kHero, 0.45F);
  for (std::size_t index = 0; index < battle.hand().size(); ++index) {
    const Card* card = battle.hand()[index];
    if (card == nullptr) continue;
    const Rect slot = cardWithin(hand.cell(index, Battle::kHandSize, 1, stage.wide() ? 10 : 5));
    const bool affordable = card->cost <= battle.energy();
    const Touch touch =
        stage.ui.area(card->name, slot, {.primary = affordable, .enabled = battle.phase() == Phase::heroTurn});
    stage.ui.describe(std::string(card->name) + " costs " + std::to_string(card->cost) + ": " +
                      rulesText(*card, battle.might()));
    if (touch.pressed || stage.ui.keyPressed(static_cast<ImGuiKey>(ImGuiKey_1 + index))) picked = index;

    const float fan = !stage.wide() ? 0 : (static_cast<float>(index) - 1.5F) * (1 - touch.warmth);
    const float late = std::max(0.0F, dealing * 1.45F - 0.45F + 0.15F * static_cast<float>(index) * dealing);
    const Rect shown = slot.moved({0, 3 * fan * fan - 16 * touch.warmth + 120 * late * late});
    const int mark = stage.canvas.mark();
    if (touch.warmth > 0) stage.canvas.outline(shown.inset(-3), fade(kParchment, touch.warmth), 11, 2.5F);
    drawCard(stage.canvas, shown, *card, battle.might());
    if (!affordable) stage.canvas.fill(shown, fade(kInk, 0.55F), shown.w * 0.07F);
    stage.canvas.transform(mark, shown.centre(), 0.035F * fan, 1, 1 - late);
  }
  return picked;
}

/// The card that was just played flies at whoever it is for.
void showPlayedCard(const Stage& stage, Rect hand, const Battle& battle, Vec hero, Vec foe) {
  const float left = stage.echoes.strength(Deed::play, kHero, 0.28F);
  const auto [card, index] = battle.lastPlayed();
  if (left <= 0 || card == nullptr) return;
  const Rect slot = cardWithin(hand.cell(index, Battle::kHandSize, 1, kGap));
  const Rect shown =
      slot.moved(((card->damage > 0 || card->hush > 0 ? foe : hero) - slot.centre()) * (1 - left * left));
  const int mark = stage.canvas.mark();
  drawCard(stage.canvas, shown, *card, battle.might());
  stage.canvas.transform(mark, shown.centre(), 0.5F * (1 - left), 0.3F + 0.7F * left, 2 * left);
}

/// Where the parts of the screen go.
struct Arena {
  Rect hand{};
  Rect controls{};  ///< The flames are at its left, and End Turn is at its right.
  float ground = 0;
  float heroSize = 0;
  float apart = 0;  ///< From the middle to each fighter.
};

/// The fighters stand above the hand.
Arena stackedArena(const Stage& stage) {
  Rect field = stage.area.inset(stage.upright() ? 8 : 30, 0);
  field.cutBottom(stage.upright() ? 10 : 16);
  Rect controls = stage.upright() ? field.cutBottom(kButtonHeight, 12).inset(6, 0) : Rect{};
  const Rect row = field.cutBottom(stage.upright() ? std::min(field.w * 0.345F, 170.0F) : 176);
  if (!stage.upright()) controls = row.centred(880, kButtonHeight + 4);
  const float ground = field.bottom() - (stage.upright() ? std::clamp(field.h * 0.22F, 64.0F, 96.0F) : 56.0F);
  const float size = std::min({(ground - kBarHeight - 40) / 1.36F, stage.area.w * 0.39F, 250.0F});
  return {row.centred(530, row.h), controls, ground, size, std::min(stage.area.w * 0.245F, 250.0F)};
}

/// The fighters stand on each side of the hand, over the controls.
Arena sidewaysArena(const Stage& stage) {
  Rect field = stage.area.inset(8).centred(760, stage.area.h);
  const Rect hand = Rect(field).cutBottom(132).centred(std::min(field.w - 288, 384.0F), 132);
  const Rect controls = field.cutBottom(kTouchSize);
  const float ground = field.bottom() - 54;
  return {hand, controls, ground, std::min((ground - kBarHeight + 14) / 1.36F, 130.0F), field.w / 2 - 76};
}

}  // namespace

void showBattle(const Stage& stage) {
  const Battle& battle = stage.game.battle();
  const Rect area = stage.area;
  auto [hand, controls, ground, size, apart] = stage.sideways() ? sidewaysArena(stage) : stackedArena(stage);
  const Figure hero{.feet = {area.w / 2 - apart, ground}, .size = size};
  Figure foe = Figure::of(battle.kind(), 0, {area.w / 2 + apart * (stage.sideways() ? 1 : 0.94F), ground}, size);
  // On a phone's side the tallest would float up behind the bar's buttons.
  foe.size = std::min(foe.size, (ground - kBarHeight) / 1.04F);
  stage.showLand(landOf(stage.game.stop()), ground - 44);
  showFighter(stage, hero, "You", battle.hero());
  showFighter(stage, foe, battle.kind().name, battle.foe());
  const bool heroTurn = battle.phase() == Phase::heroTurn;
  const Vec overFoe{0, foe.size * (foe.floats ? 1.04F : 0.96F) + 20};
  const Vec besideFoe{foe.size * 0.4F + 56, std::max(foe.size * 0.7F, ground - hand.y + 44)};
  if (heroTurn) showIntent(stage, foe.feet - (stage.sideways() ? besideFoe : overFoe), battle.intent());

  const auto picked = showHand(stage, hand, battle);
  showPlayedCard(stage, hand, battle, hero.feet - Vec{0, size / 2}, foe.feet - Vec{0, foe.size / 2});
  showEnergy(stage, controls.cutLeft(136), battle.energy());
  const ButtonStyle style{.primary = !battle.canAffordAny(), .enabled = heroTurn};
  if (stage.ui.button("End Turn", controls.cutRight(136), style) || stage.ui.keyPressed(ImGuiKey_E)) stage.game.pass();
  if (picked) stage.game.choose(*picked);
  stage.showBarTitle(stage.game.stop().name, stage.showRunBar());
}

}  // namespace demo
