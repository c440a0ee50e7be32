#include <imgui_internal.h>

#include <cmath>

#include "demo/ui/ui.hpp"

namespace demo {
namespace {

constexpr float kRadius = 7;
constexpr float kKeyStep = 0.05F;

}  // namespace

void Ui::drawFocus(const Touch& touch, Rect rect) const {
  if (touch.focused) canvas_.outline(rect.inset(-3), kParchment, kRadius + 3, 2);
}

bool Ui::button(std::string_view label, Rect rect, const ButtonStyle& style) {
  const Touch touch = area(label, rect, style);
  const int mark = canvas_.mark();
  const bool lit = style.primary && style.enabled;
  const Colour top = lit ? kGold : style.selected ? mix(kPlum, kEmber, 0.4F) : kPlum;
  const Colour bottom = lit ? kEmber : kNight;
  Rect face = rect.moved({0, touch.held ? 1.5F : -touch.warmth});
  canvas_.fill(rect.moved({0, 3}), fade(kInk, 0.5F), kRadius);
  canvas_.gradient(face, mix(top, kParchment, 0.22F * touch.warmth), mix(bottom, top, 0.5F * touch.warmth), kRadius);
  canvas_.outline(face, fade(lit ? kParchment : kGold, style.selected ? 1 : 0.38F + 0.6F * touch.warmth), kRadius);

  face = face.inset(4, 0);
  if (!style.detail.empty()) {
    canvas_.caption(style.detail, face.cutBottom(face.h / 2).moved({0, -face.h * 0.1F}),
                    {Face::small, lit ? kInk : kGold, kCentre, !lit});
    face.y += face.h * 0.14F;
    describe(std::string(label) + ": " + std::string(style.detail));
  }
  canvas_.caption(label, face, {style.face, lit ? kInk : kParchment, kCentre, !lit});
  if (!style.enabled) canvas_.transform(mark, {}, 0, 1, 0.4F);
  drawFocus(touch, rect);
  return touch.pressed;
}

bool Ui::checkbox(std::string_view label, Rect rect, bool& checked) {
  const Touch touch = interact("checkbox", label, rect, {}, checked ? 1 : 0);
  buttonPressed_ = buttonPressed_ || touch.pressed;
  checked = checked != touch.pressed;
  drawFocus(touch, rect);
  const Rect box = rect.cutLeft(30, 10).centred(26, 26);
  canvas_.fill(box, kInk, 5);
  canvas_.outline(box, fade(kGold, 0.5F + 0.5F * touch.warmth), 5, 1.5F);
  if (checked) canvas_.sprite("tick", box.inset(2));
  canvas_.caption(label, rect, {Face::body, kParchment, kLeft});
  return touch.pressed;
}

bool Ui::slider(std::string_view label, Rect rect, float& share) {
  const float before = share;
  canvas_.caption(label, rect.cutLeft(std::min(130.0F, rect.w * 0.37F), 4), {Face::body, kParchment, kLeft});
  const Rect figure = rect.cutRight(46);
  const Touch touch = interact("slider", label, rect, {}, share);
  const Rect track = rect.inset(12, rect.h / 2 - 4);
  const bool pointing = ImGui::IsMouseDown(ImGuiMouseButton_Left) || ImGui::IsMouseReleased(ImGuiMouseButton_Left);
  if ((touch.held || touch.pressed) && pointing) {
    share = (ImGui::GetMousePos().x / canvas_.scale() - track.x) / track.w;
  }
  if (touch.focused) {
    for (const ImGuiKey key : {ImGuiKey_LeftArrow, ImGuiKey_RightArrow}) {
      ImGui::SetKeyOwner(key, ImGui::GetItemID());
      if (ImGui::IsKeyPressed(key)) share += key == ImGuiKey_LeftArrow ? -kKeyStep : kKeyStep;
    }
  }
  if (share != before) share = std::round(ImSaturate(share) * 100) / 100;

  canvas_.fill(track, kInk, 4);
  canvas_.outline(track, fade(kMist, 0.3F), 4);
  canvas_.gradient({track.x, track.y, track.w * share, track.h}, kGold, kEmber, 4);
  const Vec knob = track.at(share, 0.5F);
  canvas_.glow(knob, Vec{30, 30}, fade(kGold, 0.5F * touch.warmth));
  canvas_.diamond(knob, 14, kInk);
  canvas_.diamond(knob, 11, kParchment);
  canvas_.diamond(knob, 4.5F, kEmber);
  canvas_.caption(std::to_string(std::lround(share * 100)) + "%", figure, {Face::tag, kGold, kRight});
  drawFocus(touch, rect);
  return share != before;
}

}  // namespace demo
