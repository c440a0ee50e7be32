#include "demo/paint/ornaments.hpp"
#include "demo/screens/screens.hpp"

namespace demo {
namespace {

struct Setting {
  const Land* land;
  std::string_view prop;
  float propSize;  ///< As a share of the scene.
  Colour light;
};

Setting settingOf(const Game& game) {
  switch (game.screen()) {
    case Screen::campfire:
      return {&kWoods, "campfire", 0.44F, kEmber};
    case Screen::elitePortal:
      return {&kPass, "portal", 0.92F, kTeal};
    case Screen::temple:
      return {&kDawn, "temple", 0.92F, kGold};
    case Screen::victory:
      return {&kDawn, game.stop().room == Room::final ? "tower" : "", 1.1F, kGold};
    case Screen::defeat:
      return {&kFog, "grave", 0.7F, kMist};
    default:
      return game.stop().room == Room::shop ? Setting{&kWoods, "tent", 0.9F, kGold}
                                            : Setting{&kMarsh, "well", 0.66F, kTeal};
  }
}

void showScene(const Stage& stage, Rect scene) {
  const Setting setting = settingOf(stage.game);
  const Canvas& canvas = stage.canvas;
  const float size = std::min({scene.w * 0.8F, scene.h, 380.0F});
  const Vec ground = scene.at(0.5F, 1);
  const bool alone = setting.prop.empty();
  const bool fallen = stage.game.screen() == Screen::defeat;
  stage.showLand(*setting.land, ground.y - 44);

  const Rect prop = Rect::standingOn(ground + Vec{fallen ? 0 : size * 0.14F, -8}, size * setting.propSize);
  const bool burning = setting.prop == "campfire";
  canvas.glow(prop.at(0.5F, 0.65F), Vec{size, size} * (0.6F + 0.04F * stage.pulse),
              fade(setting.light, burning ? 0.6F : 0.35F));
  if (!alone) {
    canvas.glow(prop.at(0.5F, 0.96F), {prop.w * 0.7F, prop.w * 0.1F}, fade(kInk, 0.8F));
    canvas.sprite(setting.prop, prop,
                  burning ? Pose{0.05F * std::sin(stage.seconds * 6), 0.04F * std::sin(stage.seconds * 9)} : Pose{});
  }
  if (setting.prop == "tower") {
    canvas.glow(prop.at(0.5F, 0.1F), Vec{size, size} * (0.4F + 0.1F * stage.pulse), kGold);
    canvas.sprite("flame", Rect::standingOn(prop.at(0.5F, 0.18F), size * 0.2F), {0.07F * std::sin(stage.seconds * 6)});
  }
  if (setting.prop == "tent") {
    stage.showFigure({"pedlar", Figure::kBystander, ground + Vec{size * 0.3F, 8}, size * 0.52F, {-1, 0}});
  }
  if (!fallen)
    stage.showFigure({.feet = ground + Vec{alone ? 0 : -size * 0.35F, 8}, .size = size * (alone ? 0.68F : 0.5F)});
}

bool showCardChoice(const Stage& stage, Rect cell, const Choice& choice) {
  Rect tag = choice.price > 0 ? cell.cutBottom(26, 6).centred(56, 26) : Rect{};
  const Rect rect = cardWithin(cell);
  const Touch touch = stage.ui.area(choice.label, rect, {.enabled = !choice.taken});
  const Rect shown = rect.moved({0, -7 * touch.warmth});
  if (touch.warmth > 0) stage.canvas.outline(shown.inset(-3), fade(kParchment, touch.warmth), 11, 2.5F);
  drawCard(stage.canvas, shown, *choice.card, stage.game.run().might);
  if (choice.taken || choice.price > stage.game.run().gold) {
    stage.canvas.fill(shown, fade(kInk, choice.taken ? 0.85F : 0.5F), shown.w * 0.07F);
  }
  if (choice.taken) {
    stage.canvas.caption("Sold", shown, {Face::label, kGold});
  } else if (choice.price > 0) {
    drawCount(stage.canvas, tag, "coin", std::to_string(choice.price));
    stage.ui.describe(std::string(choice.label) + " costs " + std::to_string(choice.price) + " gold");
  }
  return touch.pressed;
}

}  // namespace

void showEncounter(const Stage& stage) {
  const Encounter& encounter = stage.game.encounter();
  const std::vector<Choice>& choices = encounter.choices;
  const bool cards = !choices.empty() && choices.front().card != nullptr;

  Rect scene = stage.area.inset(stage.portrait ? 10 : 30, 0).centred(1060, stage.area.h);
  scene.cutTop(kBarHeight);
  scene.cutBottom(16);
  const float width = stage.portrait ? std::min(scene.w, 480.0F) : 500;
  const float margin = stage.portrait ? 16 : 26;
  const float storyHeight = stage.canvas.textHeight(encounter.story, Face::body, width - 2 * margin);
  const float cardsHeight = (stage.portrait ? 150.0F : 190.0F) + (encounter.takesMany ? 32.0F : 0.0F);
  const float choicesHeight = cards ? cardsHeight : 68.0F * static_cast<float>(choices.size());
  const float height = 114 + storyHeight + choicesHeight + (encounter.farewell.empty() ? 0 : kButtonHeight + 14);
  const Rect panel = (stage.portrait ? scene.cutBottom(height, 28) : scene.cutRight(width, 10)).centred(width, height);
  if (!stage.portrait) scene.cutBottom(scene.h * 0.14F);
  showScene(stage, scene);

  drawPanel(stage.canvas, panel);
  Rect inside = panel.inset(margin, 20);
  stage.ui.text(encounter.title, inside.cutTop(40), {Face::heading});
  drawRule(stage.canvas, inside.cutTop(10, 8));
  stage.ui.text(encounter.story, inside.cutTop(storyHeight, 16), {Face::body, kMist});
  const Rect offers = inside.cutTop(choicesHeight, 14);
  std::optional<std::size_t> picked;
  for (std::size_t index = 0; index < choices.size(); ++index) {
    const std::string effect = effectText(choices[index]);
    if (cards
            ? showCardChoice(stage, offers.cell(index, choices.size(), 1, kGap), choices[index])
            : stage.ui.button(choices[index].label, offers.cell(index, 1, choices.size(), kGap), {.detail = effect})) {
      picked = index;
    }
  }
  const bool leaving =
      !encounter.farewell.empty() &&
      stage.ui.button(encounter.farewell, inside.centred(220, kButtonHeight), {.primary = choices.empty()});
  if (stage.game.hasRun() && stage.game.screen() != Screen::defeat) {
    stage.showRunBar("");
  } else {
    stage.showTopBar("");
  }
  if (picked) stage.game.choose(*picked);
  if (leaving) stage.game.pass();
}

}  // namespace demo
