#pragma once

#include "demo/audio/soundtrack.hpp"
#include "demo/game/tour.hpp"
#include "demo/screens/stage.hpp"

namespace demo {

enum class StripButton { none, endDetour, tour, jump, inspector };

[[nodiscard]] constexpr float stripHeight(bool portrait) { return portrait ? 104 : 60; }
/// The now-playing strip. Gives the button that was pressed.
[[nodiscard]] StripButton showStrip(const Stage& stage, Rect strip, const Soundtrack& soundtrack);
/// These give false once they should close.
[[nodiscard]] bool showQuestion(const Stage& stage, const Question& question);
[[nodiscard]] bool showJumpList(const Stage& stage, Detour& detour);
void showTourCaption(const Stage& stage, Tour& tour);
/// The same panel serves the settings screen and the pause menu.
void showSettings(const Stage& stage, Soundtrack& soundtrack);
/// They take no input, so the game goes on beneath them.
void showNotices(const Stage& stage, const Notices& notices);

}  // namespace demo
