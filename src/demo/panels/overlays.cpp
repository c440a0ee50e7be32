#include "demo/game/places.hpp"
#include "demo/paint/ornaments.hpp"
#include "demo/panels/panels.hpp"

namespace demo {

bool showQuestion(const Stage& stage, const Question& question) {
  Rect inside = stage.showPanel(question.title, 440, 220);
  const Rect buttons = inside.cutBottom(kButtonHeight, kGap);
  stage.ui.text(question.words, inside);
  const bool yes = stage.ui.button(question.yes, buttons.cell(0, 2, 1, kGap));
  const bool no = stage.ui.button("Cancel", buttons.cell(1, 2, 1, kGap), {.primary = true});
  if (yes) question.goAhead();
  return !yes && !no;
}

bool showJumpList(const Stage& stage, Detour& detour) {
  const std::size_t columns = stage.portrait ? 3 : 6;
  const float rowHeight = stage.portrait ? 42 : 48;
  Rect inside = stage.showPanel("Jump To", stage.portrait ? 440 : 860, stage.portrait ? 590 : 460);
  const Rect close = inside.cutBottom(rowHeight - 4).centred(160, rowHeight);
  const Place* picked = nullptr;
  std::string_view group;
  std::size_t column = 0;
  Rect row;
  for (const Place& place : kPlaces) {
    if (place.group != group) {
      group = place.group;
      column = 0;
      stage.ui.text(group, inside.cutTop(stage.portrait ? 22 : 30), {Face::tag, kGold, kLeft});
    }
    if (column % columns == 0) row = inside.cutTop(rowHeight - 6, 6);
    if (stage.ui.button(place.name, row.cell(column++ % columns, columns, 1, 6), {.face = Face::small}))
      picked = &place;
  }
  if (picked != nullptr) jumpTo(*picked, stage.game, detour);
  return !stage.ui.button("Close", close, {.face = Face::tag}) && picked == nullptr;
}

void showTourCaption(const Stage& stage, Tour& tour) {
  const Rect panel = stage.area.inset(6).cutTop(stage.portrait ? 122 : 68).centred(1060, 122);
  stage.canvas.fill(panel, kInk, 12);
  stage.canvas.outline(panel, kTeal, 12, 1.5F);
  Rect inside = panel.inset(14, 8);
  Rect controls = stage.portrait ? inside.cutBottom(38, 2) : inside.cutRight(290, 12).centred(290, 38);
  stage.ui.text(tour.caption(), inside, {Face::body, kParchment, kLeft});
  const bool stop = stage.ui.button("Stop", controls.cutRight(84, 6), {.face = Face::tag});
  const bool next = stage.ui.button("Next", controls.cutRight(84, 14), {.primary = true, .face = Face::tag});
  const Rect bar = controls.cutBottom(10).cutTop(3);
  stage.canvas.fill(bar, fade(kMist, 0.2F));
  stage.canvas.fill({bar.x, bar.y, bar.w * tour.stepProgress(), bar.h}, kTeal);
  stage.ui.text(std::to_string(tour.step() + 1) + " of " + std::to_string(Tour::length()), controls,
                {Face::tag, kTeal});
  if (next) tour.next(stage.game);
  if (stop) tour.stop(stage.game);
}

void showNotices(const Stage& stage, const Notices& notices) {
  Rect column = stage.area.inset(12, kBarHeight + 8).centred(660, stage.area.h);
  for (const auto& [words, grave, ageSeconds] : notices.all()) {
    const Rect row = column.cutTop(stage.canvas.textHeight(words, Face::small, column.w - 28) + 18, 6);
    const Rect box = row.centred(stage.canvas.textWidth(words, Face::small) + 30, row.h);
    const int mark = stage.canvas.mark();
    stage.canvas.fill(box, fade(kInk, 0.94F), 8);
    stage.canvas.outline(box, grave ? kBlood : kGold, 8, 1.5F);
    stage.ui.text(words, box.inset(14, 9), {Face::small});
    stage.canvas.transform(mark, {}, 0, 1, 2 * (Notices::kLifeSeconds - ageSeconds));
  }
}

}  // namespace demo
