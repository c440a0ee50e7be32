#pragma once

#include "demo/audio/soundtrack.hpp"
#include "demo/game/tour.hpp"
#include "demo/screens/stage.hpp"

namespace demo {

enum class StripButton { none, endDetour, startTour, stopTour, nextStep, jump, inspector };

[[nodiscard]] constexpr float stripHeight(Shape shape) {
  return shape == Shape::wide ? 60 : shape == Shape::upright ? 102 : 50;
}
[[nodiscard]] constexpr float tourCaptionHeight(Shape shape) {
  return shape == Shape::wide ? 38 : shape == Shape::upright ? 44 : 26;
}

/// The now-playing strip. Gives the button that was pressed.
[[nodiscard]] StripButton showStrip(const Stage& stage, Rect strip, const Soundtrack& soundtrack, const Tour& tour);
/// A band that lies on top of the strip, where no screen has a heading.
void showTourCaption(const Stage& stage, Rect band, const Tour& tour);
/// Shows the stage's dialog, and closes it once it is answered.
void showDialog(const Stage& stage, Detour& detour);
/// The same panel serves the settings screen and the pause menu. `firstVolume` keeps its page of sliders.
void showSettings(const Stage& stage, Soundtrack& soundtrack, std::size_t& firstVolume);
/// They take no input, so the game goes on beneath them.
void showNotices(const Stage& stage, const Notices& notices);

}  // namespace demo
