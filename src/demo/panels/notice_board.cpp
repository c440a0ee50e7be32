#include "demo/panels/panels.hpp"

namespace demo {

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
