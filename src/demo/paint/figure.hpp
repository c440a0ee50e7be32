#pragma once

#include "demo/game/foes.hpp"
#include "demo/paint/echoes.hpp"
#include "demo/ui/canvas.hpp"

namespace demo {

/// Someone on the screen.
struct Figure {
  static constexpr int kBystander = -2;

  std::string_view sprite = "hero";
  int who = kHero;  ///< Whose happenings move it.
  Vec feet{};
  float size = 0;
  Vec facing{1, 0};
  bool floats = false;
  bool walking = false;
  bool dead = false;

  static Figure of(const Foe& foe, int who, Vec feet, float heroSize) {
    return {foe.id, who, feet, heroSize * foe.stature, {-1, 0}, foe.floats};
  }
};

/// It breathes, bobs to the beat's `pulse`, lunges, flinches and falls.
void drawFigure(const Canvas& canvas, const Figure& figure, const Echoes& echoes, float seconds, float pulse);
/// The slashes, sparks and numbers of what has just happened to it.
void drawFeedback(const Canvas& canvas, const Figure& figure, const Echoes& echoes);

}  // namespace demo
