#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "demo/game/foes.hpp"
#include "demo/game/vec.hpp"

namespace demo {

/// A room of the dungeon. Those that touch in the plan are joined by a door.
struct Chamber {
  std::string_view id{};  ///< The value of the `dungeon` fact, which the hub leaves out.
  std::string_view name{};
  Vec cell{};  ///< Its place in the plan.
  std::array<const Foe*, 3> foes{};
};

inline constexpr std::array<Chamber, 5> kChambers{{
    {"hub", "Chandlery", {0, 0}},
    {"crypt", "Crypt", {1, 0}, {&kOoze, &kBat}},
    {"cistern", "Cistern", {1, 1}, {&kOoze, &kOoze}},
    {"gallery", "Gallery", {2, 0}, {&kBat, &kOoze, &kBat}},
    {"final", "Bell Vault", {3, 0}, {&kWarden}},
}};

inline constexpr std::size_t kHub = 0;
inline constexpr std::size_t kVault = 4;

/// Every floor reaches this far from its centre, in paces.
inline constexpr Vec kFloorReach{5.5F, 3};

struct Door {
  std::size_t to = 0;  ///< An index into `kChambers`.
  Vec place{};
};

inline std::vector<Door> doorsOf(std::size_t chamber) {
  std::vector<Door> doors;
  for (std::size_t other = 0; other < kChambers.size(); ++other) {
    const Vec way = kChambers[other].cell - kChambers[chamber].cell;
    if (way.length() == 1) doors.push_back({other, {way.x * kFloorReach.x, way.y * kFloorReach.y}});
  }
  return doors;
}

}  // namespace demo
