#pragma once

#include "demo/paint/ornaments.hpp"
#include "demo/screens/stage.hpp"

namespace demo {

/// Room for some cards at once: as whole cards in a wide window, and as tiles on a phone.
class CardGrid {
 public:
  CardGrid(const Stage& stage, std::size_t count)
      : stage_(&stage),
        columns_(static_cast<std::size_t>(stage.pick(5, 2, 3))),
        rows_((count + columns_ - 1) / columns_) {}

  /// How much of it a page should have. A little less will do.
  [[nodiscard]] float height() const { return stage_->pick(190, 54, 52) * static_cast<float>(rows_); }
  [[nodiscard]] std::size_t lastCell() const { return columns_ * rows_ - 1; }

  [[nodiscard]] Rect cell(Rect page, std::size_t index) const {
    if (!stage_->wide()) return page.cell(index, columns_, rows_, 5);
    return cardWithin(
        page.centred(page.h / static_cast<float>(rows_) * 3.7F, page.h).cell(index, columns_, rows_, kGap));
  }

  void draw(Rect rect, const Card& card, int might = 0) const {
    (stage_->wide() ? drawCard : drawCardTile)(stage_->canvas, rect, card, might);
  }

 private:
  const Stage* stage_;
  std::size_t columns_;
  std::size_t rows_;
};

}  // namespace demo
