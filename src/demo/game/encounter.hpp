#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "demo/game/happening.hpp"
#include "demo/game/run.hpp"

namespace demo {

/// Something on offer, and what taking it does to the run.
struct Choice {
  std::string_view label{};
  const Card* card = nullptr;
  int price = 0;
  int gold = 0;
  int health = 0;
  int mostHealth = 0;
  int might = 0;
  bool taken = false;
};

/// A screen of words and choices: the shop, an event, the campfire, the temple, a battle's spoils.
struct Encounter {
  std::string_view title{};
  std::string_view story{};
  std::vector<Choice> choices{};
  std::string_view farewell{};  ///< The label of the way out, if one may leave without choosing.
  bool takesMany = false;
};

/// For a shop, an event or a campfire.
[[nodiscard]] Encounter encounterAt(const Stop& stop, Dice& dice);
[[nodiscard]] Encounter spoilsOf(Room room, Dice& dice);
[[nodiscard]] Encounter portalEncounter();
[[nodiscard]] Encounter templeEncounter();
[[nodiscard]] Encounter defeatEncounter();

/// Refuses, and gives false, if the hero cannot pay. No choice is ever fatal.
bool take(Choice& choice, Run& run, Happenings& happenings);
/// What it does in a few words, such as "+20 gold, -5 health".
[[nodiscard]] std::string effectText(const Choice& choice);

}  // namespace demo
