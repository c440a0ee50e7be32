#pragma once

#include <functional>
#include <variant>

#include "demo/game/game.hpp"
#include "demo/paint/backdrop.hpp"
#include "demo/paint/figure.hpp"
#include "demo/paint/landscape.hpp"
#include "demo/ui/ui.hpp"

namespace demo {

inline constexpr float kBarHeight = 54;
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
struct DeckList {};
/// What lies over the screen and takes its input. The game waits beneath it.
using Dialog = std::variant<std::monostate, Question, JumpList, DeckList>;

/// What a screen needs to draw itself and to act on input. It has no way to reach the music.
struct Stage {
  Game& game;
  Ui& ui;
  const Canvas& canvas;
  Backdrop& backdrop;
  const Echoes& echoes;
  Dialog& dialog;
  Rect area{};
  Shape shape = Shape::wide;
  float seconds = 0;
  float pulse = 0;        ///< 1 on each beat that is heard, falling to 0 before the next.
  bool onDetour = false;  ///< The game is not the player's own.

  [[nodiscard]] bool wide() const { return shape == Shape::wide; }
  [[nodiscard]] bool upright() const { return shape == Shape::upright; }
  [[nodiscard]] bool sideways() const { return shape == Shape::sideways; }
  /// The length that suits this shape.
  [[nodiscard]] float pick(float ifWide, float ifUpright, float ifSideways) const {
    return wide() ? ifWide : upright() ? ifUpright : ifSideways;
  }

  /// Goes ahead at once if there is nothing to lose.
  void askIf(bool somethingToLose, Question question) const;
  /// Outdoor scenery, with its drifting sparks.
  void showLand(const Land& land, float horizon) const;
  /// Draws someone together with what has just happened to them.
  void showFigure(const Figure& figure) const;
  /// The bar across the top of a gameplay screen, with the Pause button. Gives the room that is left in it.
  Rect showTopBar() const;
  /// The same, with the run's health, gold, might and deck.
  Rect showRunBar() const;
  /// A button that is cut from the right of that room.
  [[nodiscard]] bool barButton(std::string_view label, Rect& bar) const;
  /// On a phone it has only that room, and is left out if that is too little.
  void showBarTitle(std::string_view title, Rect bar) const;
  /// The heading of a panel with its rule, cut from the top of `inside`.
  void showHeading(std::string_view title, Rect& inside) const;
  [[nodiscard]] float headingHeight() const { return pick(60, 52, 36); }
  /// Draws a panel with a heading, and gives its inside, which has that height if `panelRoom` allows.
  [[nodiscard]] Rect showPanel(std::string_view title, float width, float insideHeight) const;
  [[nodiscard]] float panelRoom() const;
  /// Darkens all that has been drawn, for a panel to lie on.
  void dim() const { canvas.fill(area, fade(kInk, 0.66F)); }
};

}  // namespace demo
