#pragma once

#include <array>
#include <string_view>

#include "demo/game/foes.hpp"

namespace demo {

enum class Room { fight, elite, final, shop, event, campfire };

/// As the bank's rules spell it.
constexpr std::string_view nameOf(Room room) {
  constexpr std::array<std::string_view, 6> kNames{"fight", "elite", "final", "shop", "event", "campfire"};
  return kNames[static_cast<std::size_t>(room)];
}

/// A place on the map.
struct Stop {
  Room room = Room::fight;
  int leg = 0;     ///< How far along the trail it is.
  float lane = 0;  ///< Its place across the trail, from 0 to 1.
  std::string_view name{};
  const Foe* foe = nullptr;
};

inline constexpr int kLegs = 7;

inline constexpr std::array<Stop, 14> kTrail{{
    {Room::fight, 0, 0.28F, "Reed Marsh", &kWisp},
    {Room::fight, 0, 0.72F, "Damp Hollow", &kGloomcap},
    {Room::event, 1, 0.1F, "Old Well"},
    {Room::fight, 1, 0.5F, "Grey Copse", &kWolf},
    {Room::event, 1, 0.9F, "Lost Choir"},
    {Room::shop, 2, 0.3F, "Pedlar"},
    {Room::fight, 2, 0.74F, "Still Mere", &kWisp},
    {Room::elite, 3, 0.44F, "Iron Gate", &kKnight},
    {Room::fight, 3, 0.92F, "Rot Wood", &kGloomcap},
    {Room::fight, 4, 0.2F, "High Pass", &kWolf},
    {Room::shop, 4, 0.7F, "Last Market"},
    {Room::campfire, 5, 0.24F, "Cairn Camp"},
    {Room::campfire, 5, 0.76F, "Ledge Camp"},
    {Room::final, 6, 0.5F, "The Beacon", &kKing},
}};

constexpr std::size_t firstStop(Room room) {
  std::size_t stop = 0;
  while (kTrail[stop].room != room) ++stop;
  return stop;
}

/// Paths join each stop to the nearby ones of the next leg.
constexpr bool leadsTo(const Stop& from, const Stop& to) {
  constexpr float kReach = 0.45F;
  return to.leg == from.leg + 1 && to.lane - from.lane < kReach && from.lane - to.lane < kReach;
}

}  // namespace demo
