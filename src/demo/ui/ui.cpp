#include "demo/ui/ui.hpp"

#include <imgui_internal.h>

#include <algorithm>

namespace demo {
namespace {

constexpr float kWarmthPerSecond = 8;

}  // namespace

void describeLastItem(Description& description, const char* role, std::string_view label, float value) {
  if (!ImGui::IsItemVisible()) return;
  const ImVec2 corner = ImGui::GetItemRectMin();
  const ImVec2 size = ImGui::GetItemRectSize();
  const bool focused = ImGui::IsItemFocused() && !GImGui->NavDisableHighlight;
  description.widgets.push_back({role, std::string(label), {corner.x, corner.y, size.x, size.y}, true, focused, value});
}

void Ui::finish() const {
  if (focusSeen_ || firstStop_ == 0 || !ImGui::IsWindowFocused()) return;
  ImGuiContext& context = *GImGui;
  const bool hidden = context.NavDisableHighlight;
  const Rect box = firstStopPixels_;
  ImGui::SetNavID(firstStop_, ImGuiNavLayer_Main, context.CurrentFocusScopeId,
                  {box.x, box.y, box.right(), box.bottom()});
  context.NavDisableHighlight = hidden;
}

Touch Ui::interact(const char* role, std::string_view label, Rect rect, const ButtonStyle& style, float value) {
  if (!live_) return {};
  const float scale = canvas_.scale();
  const Rect box{rect.x * scale, rect.y * scale, std::max(1.0F, rect.w * scale), std::max(1.0F, rect.h * scale)};
  // Two cards of a hand may share a name, but not a place.
  const std::string name = std::string(label) + "@" + std::to_string(std::lround(box.x));
  const ImGuiID id = ImGui::GetID(name.c_str());
  // One that is disabled under the keyboard keeps it, or the next Enter would press something else.
  if (!style.enabled && id != GImGui->NavId) {
    description_->widgets.push_back({role, std::string(label), box, false, false, value});
    return {};
  }
  ImGui::SetCursorScreenPos({box.x, box.y});
  Touch touch{.pressed = ImGui::InvisibleButton(name.c_str(), {box.w, box.h}), .held = ImGui::IsItemActive()};
  touch.focused = ImGui::IsItemFocused() && !GImGui->NavDisableHighlight;
  description_->widgets.push_back({role, std::string(label), box, style.enabled, touch.focused, value});
  focusSeen_ = focusSeen_ || ImGui::IsItemFocused();
  const bool pointing = ImGui::IsMouseDown(ImGuiMouseButton_Left) || ImGui::IsMouseReleased(ImGuiMouseButton_Left);
  const bool repeated = (touch.held || touch.pressed) && pointing && !guard_->admits(id);
  if (!style.enabled) return {.focused = touch.focused};
  if (repeated) touch.pressed = touch.held = false;

  if (firstStop_ == 0 || (style.primary && !primarySeen_)) {
    firstStop_ = id;
    firstStopPixels_ = box;
    primarySeen_ = style.primary;
  }

  // A finger leaves the pointer where it lifted, and that is no hover.
  const ImGuiIO& io = ImGui::GetIO();
  const bool hovered = ImGui::IsItemHovered() && (io.MouseSource == ImGuiMouseSource_Mouse || touch.held);
  if (hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  float& warmth = *ImGui::GetStateStorage()->GetFloatRef(id);
  warmth = ImSaturate(warmth + (hovered || touch.focused ? 1.0F : -1.0F) * kWarmthPerSecond * io.DeltaTime);
  touch.warmth = warmth;
  return touch;
}

Touch Ui::area(std::string_view label, Rect rect, const ButtonStyle& style) {
  const Touch touch = interact("button", label, rect, style, style.selected ? 1 : 0);
  buttonPressed_ = buttonPressed_ || touch.pressed;
  return touch;
}

void Ui::text(std::string_view words, Rect box, const TextStyle& style) {
  if (style.face < Face::body) {
    canvas_.caption(words, box, style);
  } else {
    canvas_.text(words, box, style);
  }
  describe(words);
}

void Ui::describe(std::string_view words) {
  if (live_) description_->texts.emplace_back(words);
}

bool Ui::hasKeyboard() const { return live_ && !ImGui::GetIO().WantTextInput; }

bool Ui::keyPressed(ImGuiKey key) const { return hasKeyboard() && ImGui::IsKeyPressed(key, false); }

bool Ui::keyHeld(ImGuiKey key) const {
  if (!hasKeyboard() || !ImGui::IsWindowFocused()) return false;
  ImGui::SetKeyOwner(key, ImGui::GetID("held keys"));
  return ImGui::IsKeyDown(key);
}

std::optional<Vec> Ui::pointerOnScenery() const {
  const bool onWidget = ImGui::IsAnyItemActive() && ImGui::GetActiveID() != ImGui::GetCurrentWindow()->MoveId;
  if (!live_ || !ImGui::IsMouseDown(ImGuiMouseButton_Left) || onWidget || !ImGui::IsWindowFocused()) return {};
  if (!guard_->admits(0)) return {};
  return Vec{ImGui::GetMousePos().x, ImGui::GetMousePos().y} * (1 / canvas_.scale());
}

}  // namespace demo
