#pragma once

#include <optional>
#include <string_view>

#include "demo/ui/canvas.hpp"
#include "demo/ui/click_guard.hpp"
#include "demo/ui/description.hpp"

namespace demo {

/// No widget is narrower or lower, so that a finger can hit it.
inline constexpr float kTouchSize = 44;

struct Touch {
  bool pressed = false;
  bool held = false;
  bool focused = false;  ///< The keyboard is in use, and this is where it is.
  float warmth = 0;      ///< Eases to 1 while it is hovered or focused.
};

struct ButtonStyle {
  bool primary = false;  ///< Drawn in ember, and where the keyboard starts.
  bool enabled = true;
  bool selected = false;
  Face face = Face::label;
  std::string_view detail{};  ///< A second line.
};

/// One frame's widgets. Dear ImGui does their mouse, touch and keyboard work, and the canvas draws them.
/// It must live between the `Begin` and `End` of the game's window.
class Ui {
 public:
  Ui(const Canvas& canvas, ClickGuard& guard, Description& description)
      : canvas_(canvas), guard_(&guard), description_(&description) {}

  /// While false, widgets are only drawn: they lie under a panel.
  void setLive(bool live) { live_ = live; }
  /// Gives the keyboard somewhere to start, if what it was on has gone.
  void finish() const;
  [[nodiscard]] bool buttonPressed() const { return buttonPressed_; }

  /// A button that the caller draws.
  Touch area(std::string_view label, Rect rect, const ButtonStyle& style = {});
  bool button(std::string_view label, Rect rect, const ButtonStyle& style = {});
  /// These two give true when they change the value.
  bool checkbox(std::string_view label, Rect rect, bool& checked);
  bool slider(std::string_view label, Rect rect, float& share);

  /// Draws it and describes it.
  void text(std::string_view words, Rect box, const TextStyle& style = {});
  void describe(std::string_view words);

  [[nodiscard]] bool keyPressed(ImGuiKey key) const;
  /// Takes the key from keyboard navigation.
  [[nodiscard]] bool keyHeld(ImGuiKey key) const;
  /// Where the pointer is held down, unless it went down on a widget.
  [[nodiscard]] std::optional<Vec> pointerOnScenery() const;

 private:
  Touch interact(const char* role, std::string_view label, Rect rect, const ButtonStyle& style, float value);
  [[nodiscard]] bool hasKeyboard() const;
  void drawFocus(const Touch& touch, Rect rect) const;

  Canvas canvas_;
  ClickGuard* guard_;
  Description* description_;
  bool live_ = true;
  bool buttonPressed_ = false;
  bool focusSeen_ = false;
  bool primarySeen_ = false;
  ImGuiID firstStop_ = 0;
  Rect firstStopPixels_{};
};

/// Adds the Dear ImGui widget that was just made.
void describeLastItem(Description& description, const char* role, std::string_view label, float value = 0);

}  // namespace demo
