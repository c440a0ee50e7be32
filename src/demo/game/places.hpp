#pragma once

#include <array>
#include <string_view>

#include "demo/game/game.hpp"

namespace demo {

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
    {"Menus", "Main menu", goToScreen<Screen::mainMenu>},
    {"Menus", "Settings", goToScreen<Screen::settings>},
    {"Menus", "Save / load", goToScreen<Screen::saveLoad>},
    {"Menus", "Library", goToScreen<Screen::library>},
    {"Menus", "Card library", goToScreen<Screen::cardLibrary>},
    {"Menus", "Bestiary", goToScreen<Screen::bestiary>},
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

}  // namespace demo
