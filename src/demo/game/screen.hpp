#pragma once

#include <array>
#include <string_view>

namespace demo {

/// The menus come first; from `map` on they are gameplay, which can be paused.
enum class Screen {
  mainMenu,
  settings,
  saveLoad,
  library,
  cardLibrary,
  bestiary,
  map,
  battle,
  encounter,
  campfire,
  elitePortal,
  temple,
  victory,
  defeat,
  dungeon,
};

constexpr bool isGameplay(Screen screen) { return screen >= Screen::map; }
constexpr bool belongsToRun(Screen screen) { return screen >= Screen::map && screen <= Screen::victory; }

/// As the bank's rules spell it.
constexpr std::string_view nameOf(Screen screen) {
  constexpr std::array<std::string_view, 15> kNames{
      "main_menu", "settings", "save_load",    "library", "card_library", "bestiary", "map",    "battle",
      "encounter", "campfire", "elite_portal", "temple",  "victory",      "defeat",   "dungeon"};
  return kNames[static_cast<std::size_t>(screen)];
}

}  // namespace demo
