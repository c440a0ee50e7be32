#include "demo/screens/stage.hpp"

#include "demo/paint/ornaments.hpp"

namespace demo {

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

Rect Stage::showTopBar(std::string_view title) const {
  canvas.gradient({0, 0, area.w, kBarHeight + 16}, fade(kInk, 0.8F), fade(kInk, 0));
  Rect bar = Rect{0, 0, area.w, kBarHeight}.inset(12, 8);
  if (!portrait) ui.text(title, bar, {Face::label, kGold});
  if (ui.button("Pause", bar.cutRight(portrait ? 68 : 84, 8), {.face = Face::tag})) game.setPause(Pause::menu);
  return bar;
}

Rect Stage::showRunBar(std::string_view title) const {
  Rect bar = showTopBar(title);
  const Run& run = game.run();
  const std::string health = std::to_string(run.health.now) + "/" + std::to_string(run.health.most);
  drawCount(canvas, bar, "heart", health);
  drawCount(canvas, bar, "coin", std::to_string(run.gold));
  if (!portrait) drawCount(canvas, bar, "deck", std::to_string(run.deck.size()));
  const std::string might = std::to_string(game.might());
  if (game.might() > 0) drawCount(canvas, bar, "sword", "+" + might);
  ui.describe("Health " + health + ", gold " + std::to_string(run.gold) + ", might " + might);
  return bar;
}

Rect Stage::showPanel(std::string_view title, float width, float height) const {
  const Rect panel = area.inset(12).centred(width, height);
  drawPanel(canvas, panel);
  Rect inside = panel.inset(portrait ? 18 : 28, 20);
  ui.text(title, inside.cutTop(40), {Face::heading});
  drawRule(canvas, inside.cutTop(12, 12));
  return inside;
}

}  // namespace demo
