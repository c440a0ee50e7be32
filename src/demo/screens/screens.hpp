#pragma once

#include "demo/game/save_slot.hpp"
#include "demo/screens/stage.hpp"

namespace demo {

/// What is picked on each page of the library, and where the list of volumes starts.
struct Bookmarks {
  std::size_t chapter = 0;
  std::size_t card = 0;
  std::size_t foe = 0;
  std::size_t volume = 0;
};

/// The main menu's scenery and title, which gives the room for the menu.
Rect showTitle(const Stage& stage);
/// The same scenery alone, for the other menus.
void showMenuScenery(const Stage& stage);
void showMainMenu(const Stage& stage);
void showSaveLoad(const Stage& stage, SaveSlot& slot);
/// The library, the card library and the bestiary.
void showLibrary(const Stage& stage, Bookmarks& bookmarks);
void showMap(const Stage& stage);
void showBattle(const Stage& stage);
/// Every screen of words and choices, from the shop to defeat.
void showEncounter(const Stage& stage);
void showDungeon(const Stage& stage);
void showPauseMenu(const Stage& stage);

}  // namespace demo
