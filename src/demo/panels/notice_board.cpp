#include "demo/panels/panels.hpp"

namespace demo {

void showNotices(const Stage& stage, const Notices& notices) {
  // They keep clear of the game's name, and elsewhere of the top bar.
  const bool atFoot = stage.game.screen() == Screen::mainMenu;
  Rect column = stage.area.inset(12, atFoot ? 3 : kBarHeight + 8).centred(660, stage.area.h);
  for (const auto& [words, grave, ageSeconds] : notices.all()) {
    const float height = stage.canvas.textHeight(words, Face::small, column.w - 28) + 12;
    const Rect row = atFoot ? column.cutBottom(height, 4) : column.cutTop(height, 4);
    const Rect box = row.centred(stage.canvas.textWidth(words, Face::small) + 30, row.h);
    const int mark = stage.canvas.mark();
    stage.canvas.fill(box, fade(kInk, 0.94F), 8);
    stage.canvas.outline(box, grave ? kBlood : kGold, 8, 1.5F);
    stage.ui.text(words, box.inset(14, 6), {Face::small});
    stage.canvas.transform(mark, {}, 0, 1, 2 * (Notices::kLifeSeconds - ageSeconds));
  }
}

}  // namespace demo
