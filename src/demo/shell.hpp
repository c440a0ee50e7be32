#pragma once

#include "demo/audio/soundtrack.hpp"
#include "demo/game/autosave.hpp"
#include "demo/game/tour.hpp"
#include "demo/layout.hpp"
#include "demo/panels/inspector.hpp"
#include "demo/panels/panels.hpp"
#include "demo/screens/screens.hpp"

namespace demo {

/// One frame of the demo: stacks the screen and the panels, lets the rules run, and has the sound follow.
class Shell {
 public:
  Shell(BankSource bank, SlotStorage& save, SlotStorage& autosave, std::uint32_t seed)
      : game_(seed), slot_(save), autosave_(autosave, game_), soundtrack_(std::move(bank), notices_) {}

  /// Lets the sound start with nothing drawn. Gives false once it has, or cannot yet, or has taken too long.
  [[nodiscard]] bool tuneUp(float secondsSinceOpening);
  /// Between Dear ImGui's `NewFrame` and `Render`.
  [[nodiscard]] Description frame(const Layout& layout, const Atlas& atlas, Sprites& sprites, Backdrop& backdrop);
  void drop(std::vector<DroppedFile> files) { soundtrack_.drop(std::move(files)); }
  [[nodiscard]] bool inspecting() const { return inspecting_; }

 private:
  void showLayers(const Stage& stage, Rect strip, bool covered);
  void showScreen(const Stage& stage);
  void showInvitation(const Stage& stage);
  void obey(StripButton button, bool covered);
  void obeyKeys(const Ui& ui);
  void advance(float seconds, Shape shape, bool buttonPressed);
  [[nodiscard]] bool inDialog() const { return !std::holds_alternative<std::monostate>(dialog_); }
  [[nodiscard]] Description::Audio describeAudio() const;

  Game game_;
  Tour tour_;
  Detour jump_;
  SaveSlot slot_;
  Autosave autosave_;
  Notices notices_;
  Soundtrack soundtrack_;
  Echoes echoes_;
  Bookmarks bookmarks_;
  Dialog dialog_;
  ClickGuard clickGuard_;
  Inspector inspector_;
  bool inviting_ = true;  ///< The menu is held back, so that the click which unlocks sound presses nothing.
  bool invited_ = false;
  float secondsLoading_ = 0;
  bool inspecting_ = false;
  std::pair<int, std::size_t> scene_{};  ///< The visit and the chamber that were last shown.
  float curtain_ = 1;                    ///< Lifts from 1 to 0 on each new scene.
};

}  // namespace demo
