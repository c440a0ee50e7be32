#include "demo/ui/click_guard.hpp"

#include <algorithm>

namespace demo {
namespace {

constexpr float kDoubleClickSeconds = 0.45F;
constexpr float kDoubleClickUnits = 20;
/// Painting a new screen can make one frame long, and a click that waited for it was still made unseen.
constexpr float kLongestFrameSeconds = 0.1F;

}  // namespace

void ClickGuard::update(float scale) {
  const ImGuiIO& io = ImGui::GetIO();
  secondsLeft_ -= std::min(io.DeltaTime, kLongestFrameSeconds);
  if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return;
  const Vec place = Vec{io.MousePos.x, io.MousePos.y} * (1 / scale);
  repeating_ = armed() && (place - place_).length() < kDoubleClickUnits;
  if (repeating_) return;
  place_ = place;
  secondsLeft_ = 0;
}

bool ClickGuard::admits(ImGuiID widget) {
  if (repeating_ && widget != target_) return false;
  target_ = widget;
  secondsLeft_ = kDoubleClickSeconds;
  return true;
}

}  // namespace demo
