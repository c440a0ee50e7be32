#pragma once

#include "demo/game/game.hpp"
#include "demo/game/save_slot.hpp"

namespace demo {

/// Keeps the run in a slot of its own as it is played, so that it can be continued after a restart.
class Autosave {
 public:
  /// Gives `game` the run that was kept, if there is one, and leaves it at the main menu.
  Autosave(SlotStorage& storage, Game& game) : storage_(&storage) {
    if (const auto progress = SaveSlot(storage).progress()) game.resumeRun(*progress);
    game.show(Screen::mainMenu);
    kept_ = game.progress();
  }

  /// Writes only if the run or its screen has changed, so that an idle window never overwrites another's. Gives false
  /// when writing begins to fail, and not again until it has worked.
  bool keep(const Game& game) {
    const bool isNewVisit = std::exchange(visit_, game.visit()) != game.visit();
    if (game.progress() == kept_ && !(isNewVisit && game.inRun())) return true;
    kept_ = game.progress();
    const bool wasFailing = std::exchange(failing_, !storage_->writeSlot(kept_ ? toSaveText(*kept_) : ""));
    return wasFailing || !failing_;
  }

 private:
  SlotStorage* storage_;
  std::optional<Progress> kept_;
  int visit_ = 0;
  bool failing_ = false;
};

}  // namespace demo
