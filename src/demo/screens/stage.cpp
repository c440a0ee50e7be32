#include "demo/screens/stage.hpp"

#include "demo/paint/ornaments.hpp"

namespace demo {
namespace {

constexpr float kPanelMargin = 6;

Vec paddingOf(const Stage& stage) { return {stage.pick(28, 14, 16), stage.pick(20, 14, 10)}; }

}  // namespace

void Stage::askIf(bool somethingToLose, Question question) const {
  if (somethingToLose) {
    dialog = std::move(question);
  } else {
    question.goAhead();
  }
}

void Stage::showLand(const Land& land, float horizon) const {
  const std::string name = "land " + std::to_string(land.seed) + " " + std::to_string(std::lround(horizon));
  backdrop.show(canvas, area, name, [&](const Canvas& onto) { paintLandscape(onto, area, land, horizon); });
  drawMotes(canvas, area, land.motes, seconds);
}

void Stage::showFigure(const Figure& figure) const {
  drawFigure(canvas, figure, echoes, seconds, pulse);
  drawFeedback(canvas, figure, echoes);
}

Rect Stage::showTopBar() const {
  canvas.gradient({0, 0, area.w, kBarHeight + 16}, fade(kInk, 0.8F), fade(kInk, 0));
  Rect bar = Rect{0, 0, area.w, kBarHeight}.centred(area.w - pick(24, 14, 20), kTouchSize);
  if (barButton("Pause", bar)) game.setPause(Pause::menu);
  return bar;
}

Rect Stage::showRunBar() const {
  Rect bar = showTopBar();
  if (barButton("Deck", bar)) dialog = DeckList{};
  const Run& run = game.run();
  const Face face = upright() ? Face::tag : Face::label;
  const std::string health = std::to_string(run.health.now) + "/" + std::to_string(run.health.most);
  drawCount(canvas, bar, "heart", health, face);
  drawCount(canvas, bar, "coin", std::to_string(run.gold), face);
  if (wide()) drawCount(canvas, bar, "deck", std::to_string(run.deck.size()));
  const std::string might = std::to_string(game.might());
  if (game.might() > 0) drawCount(canvas, bar, "sword", "+" + might, face);
  ui.describe("Health " + health + ", gold " + std::to_string(run.gold) + ", might " + might);
  return bar;
}

bool Stage::barButton(std::string_view label, Rect& bar) const {
  return ui.button(label, bar.cutRight(pick(80, 53, 64), pick(8, 4, 6)), {.face = Face::tag});
}

void Stage::showBarTitle(std::string_view title, Rect bar) const {
  if (wide()) return ui.text(title, {0, bar.y, area.w, bar.h}, {Face::label, kGold});
  ui.describe(title);
  const float width = canvas.textWidth(title, Face::tag);
  if (width >= bar.w - kGap) return;
  // The bar is so low that the moon or a room's furniture may be behind it.
  if (sideways()) canvas.fill(bar.centred(width + 2 * kGap, 24), fade(kInk, 0.8F), 12);
  canvas.caption(title, bar, {Face::tag, kGold});
}

void Stage::showHeading(std::string_view title, Rect& inside) const {
  Rect heading = inside.cutTop(headingHeight());
  ui.text(title, heading.cutTop(pick(40, 36, 24)), {sideways() ? Face::label : Face::heading});
  drawRule(canvas, heading.cutTop(10));
}

Rect Stage::showPanel(std::string_view title, float width, float insideHeight) const {
  const Vec padding = paddingOf(*this);
  const float height = std::min(insideHeight, panelRoom()) + headingHeight() + 2 * padding.y;
  const Rect panel = area.inset(kPanelMargin).centred(width, height);
  drawPanel(canvas, panel);
  Rect inside = panel.inset(padding.x, padding.y);
  showHeading(title, inside);
  return inside;
}

float Stage::panelRoom() const { return area.h - 2 * kPanelMargin - 2 * paddingOf(*this).y - headingHeight(); }

}  // namespace demo
