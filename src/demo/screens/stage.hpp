#pragma once

#include <functional>
#include <variant>

#include "demo/game/game.hpp"
#include "demo/paint/backdrop.hpp"
#include "demo/paint/figure.hpp"
#include "demo/paint/landscape.hpp"
#include "demo/ui/ui.hpp"

namespace demo {

inline constexpr float kBarHeight = 56;
inline constexpr float kButtonHeight = 46;
inline constexpr float kGap = 10;

/// Asked before something is lost.
struct Question {
  std::string_view title{};
  std::string_view words{};
  std::string_view yes{};  ///< The label of the button that goes ahead.
  std::function<void()> goAhead{};
};
struct JumpList {};
/// What lies over the screen and takes its input. The game waits beneath it.
using Dialog = std::variant<std::monostate, Question, JumpList>;

/// What a screen needs to draw itself and to act on input. It has no way to reach the music.
struct Stage {
  Game& game;
  Ui& ui;
  const Canvas& canvas;
  Backdrop& backdrop;
  const Echoes& echoes;
  Dialog& dialog;
  Rect area{};
  bool portrait = false;
  float seconds = 0;
  float pulse = 0;        ///< 1 on each beat that is heard, falling to 0 before the next.
  bool onDetour = false;  ///< The game is not the player's own.

  /// Goes ahead at once if there is nothing to lose.
  void askIf(bool somethingToLose, Question question) const;
  /// Outdoor scenery, with its drifting sparks.
  void showLand(const Land& land, float horizon) const;
  /// Draws someone together with what has just happened to them.
  void showFigure(const Figure& figure) const;
  /// The bar across the top of a gameplay screen, with the Pause button. Gives the room that is left in it.
  Rect showTopBar(std::string_view title) const;
  /// The same, with the run's health, gold and might.
  Rect showRunBar(std::string_view title) const;
  /// Draws a panel of about that size with a heading, and gives its inside.
  [[nodiscard]] Rect showPanel(std::string_view title, float width, float height) const;
  /// Darkens all that has been drawn, for a panel to lie on.
  void dim() const { canvas.fill(area, fade(kInk, 0.66F)); }
};

}  // namespace demo
