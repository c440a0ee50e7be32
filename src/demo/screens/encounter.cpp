#include "demo/paint/ornaments.hpp"
#include "demo/screens/screens.hpp"

namespace demo {
namespace {

constexpr float kPriceHeight = 30;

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
  Rect tag = choice.price > 0 ? cell.cutBottom(kPriceHeight - 4, 4).centred(56, 26) : Rect{};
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

/// Gives the one that was picked, if any.
std::optional<std::size_t> showChoices(const Stage& stage, Rect room, const std::vector<Choice>& choices, bool cards) {
  const std::size_t columns = cards || stage.sideways() ? choices.size() : 1;
  std::optional<std::size_t> picked;
  for (std::size_t index = 0; index < choices.size(); ++index) {
    const Choice& choice = choices[index];
    const Rect cell = room.cell(index, columns, choices.size() / columns, stage.sideways() ? 6 : kGap);
    if (cards ? showCardChoice(stage, cell, choice)
              : stage.ui.button(choice.label, cell, {.detail = effectText(choice)})) {
      picked = index;
    }
  }
  return picked;
}

/// The parts of the panel of words and choices.
struct Sheet {
  Rect panel{};
  Rect words{};  ///< The heading and the story.
  Rect offers{};
  Rect farewell{};
};

/// Each part lies beneath the last. It is cut from `scene`.
Sheet stackedSheet(const Stage& stage, Rect& scene, const Encounter& encounter, bool cards) {
  const float width = stage.pick(500, std::min(scene.w, 480.0F), 430);
  const Vec margin{stage.pick(26, 16, 16), stage.pick(20, 14, 14)};
  const float wordsHeight =
      stage.headingHeight() + stage.canvas.textHeight(encounter.story, Face::body, width - 2 * margin.x);
  const float cardsHeight = stage.pick(190, 132, 0) + (encounter.takesMany ? kPriceHeight : 0.0F);
  const auto rows = static_cast<float>(stage.sideways() ? !encounter.choices.empty() : encounter.choices.size());
  const float offersHeight = cards ? cardsHeight + kGap : stage.pick(70, 64, 66) * rows;
  const float farewellHeight = encounter.farewell.empty() ? 0 : kButtonHeight + kGap;
  const float height = 2 * margin.y + wordsHeight + 4 + offersHeight + farewellHeight;
  const Rect panel = (stage.upright() ? scene.cutBottom(height, 20) : scene.cutRight(width, 10)).centred(width, height);
  Rect inside = panel.inset(margin.x, margin.y);
  const Rect words = inside.cutTop(wordsHeight, 4 + kGap);
  return {panel, words, inside.cutTop(offersHeight - kGap, kGap), inside.centred(220, kButtonHeight)};
}

/// A phone on its side has the height for cards only beside the words.
Sheet sidewaysSheet(Rect& scene) {
  const Rect panel = scene.cutRight(480, 10).centred(480, 218);
  Rect inside = panel.inset(14, 12);
  const Rect offers = inside.cutRight(276, 12).centred(276, 132 + kPriceHeight);
  const Rect farewell = inside.cutBottom(kButtonHeight, 2);
  return {panel, inside, offers, farewell};
}

}  // namespace

void showEncounter(const Stage& stage) {
  const Encounter& encounter = stage.game.encounter();
  const std::vector<Choice>& choices = encounter.choices;
  const bool cards = !choices.empty() && choices.front().card != nullptr;

  Rect scene = stage.area.inset(stage.wide() ? 30 : 10, 0).centred(1060, stage.area.h);
  scene.cutTop(kBarHeight);
  scene.cutBottom(stage.pick(16, 10, 6));
  Sheet sheet = cards && stage.sideways() ? sidewaysSheet(scene) : stackedSheet(stage, scene, encounter, cards);
  if (!stage.upright()) scene.cutBottom(scene.h * 0.14F);
  showScene(stage, scene);

  drawPanel(stage.canvas, sheet.panel);
  stage.showHeading(encounter.title, sheet.words);
  stage.ui.text(encounter.story, sheet.words, {Face::body, kMist});
  const std::optional<std::size_t> picked = showChoices(stage, sheet.offers, choices, cards);
  const bool leaving =
      !encounter.farewell.empty() && stage.ui.button(encounter.farewell, sheet.farewell, {.primary = choices.empty()});
  if (stage.game.hasRun() && stage.game.screen() != Screen::defeat) {
    stage.showRunBar();
  } else {
    stage.showTopBar();
  }
  if (picked) stage.game.choose(*picked);
  if (leaving) stage.game.pass();
}

}  // namespace demo
