#pragma once

#include <array>
#include <string_view>

#include "demo/game/detour.hpp"

namespace demo {

inline constexpr std::string_view kMenus = "Menus";

/// An entry of the jump list.
struct Place {
  std::string_view group{};
  std::string_view name{};
  void (*go)(Game&) = nullptr;
};

template <Screen kScreen>
void goToScreen(Game& game) {
  game.show(kScreen);
}

template <Room kRoom>
void goToRoom(Game& game) {
  game.enterStop(firstStop(kRoom));
}

template <std::size_t kChamber>
void goToChamber(Game& game) {
  game.enterChamber(kChamber);
}

inline constexpr std::array<Place, 22> kPlaces{{
    {kMenus, "Main menu", goToScreen<Screen::mainMenu>},
    {kMenus, "Settings", goToScreen<Screen::settings>},
    {kMenus, "Save / load", goToScreen<Screen::saveLoad>},
    {kMenus, "Library", goToScreen<Screen::library>},
    {kMenus, "Card library", goToScreen<Screen::cardLibrary>},
    {kMenus, "Bestiary", goToScreen<Screen::bestiary>},
    {"The road", "Map", goToScreen<Screen::map>},
    {"The road", "Battle", goToRoom<Room::fight>},
    {"The road", "Elite battle", goToRoom<Room::elite>},
    {"The road", "Final battle", goToRoom<Room::final>},
    {"The road", "Shop", goToRoom<Room::shop>},
    {"The road", "Event", goToRoom<Room::event>},
    {"The road", "Campfire", goToRoom<Room::campfire>},
    {"The road", "Portal", goToScreen<Screen::elitePortal>},
    {"The road", "Temple", goToScreen<Screen::temple>},
    {"The road", "Victory", goToScreen<Screen::victory>},
    {"The road", "Defeat", goToScreen<Screen::defeat>},
    {"The dungeon", "Hub", goToChamber<kHub>},
    {"The dungeon", kChambers[1].name, goToChamber<1>},
    {"The dungeon", kChambers[2].name, goToChamber<2>},
    {"The dungeon", kChambers[3].name, goToChamber<3>},
    {"The dungeon", "Boss", goToChamber<kVault>},
}};

/// The menus are those of the player's own game. Any other place is played on a detour.
inline void jumpTo(const Place& place, Game& game, Detour& detour) {
  if (place.group == kMenus) {
    detour.endAtMenu(game);
  } else {
    detour.begin(game);
  }
  place.go(game);
}

}  // namespace demo
