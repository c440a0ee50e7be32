#pragma once

#include <imgui.h>

#include "demo/game/vec.hpp"

namespace demo {

/// Keeps the second half of a double click from whatever the first half has brought under the pointer.
class ClickGuard {
 public:
  /// Once a frame, before any widget. `scale` is pixels to a unit.
  void update(float scale);
  /// Whether the press that is under way may act on that widget, which it holds. The scenery is 0.
  [[nodiscard]] bool admits(ImGuiID widget);
  /// Whether a press at the last one's place would count as its second half.
  [[nodiscard]] bool armed() const { return secondsLeft_ > 0; }

 private:
  float secondsLeft_ = 0;
  Vec place_;
  ImGuiID target_ = 0;
  bool repeating_ = false;
};

}  // namespace demo
