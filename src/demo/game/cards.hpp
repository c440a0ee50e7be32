#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "demo/game/dice.hpp"

namespace demo {

struct Card {
  std::string_view id{};  ///< Names its drawing, and stands for it in a save.
  std::string_view name{};
  int cost = 0;
  int damage = 0;
  int block = 0;
  int heal = 0;
  int might = 0;  ///< Added to the hero's attacks for the rest of the battle.
  int hush = 0;   ///< Taken off the foe's next attack.
  std::string_view lore{};
};

/// Pointers into `kCards`.
using Cards = std::vector<const Card*>;

inline constexpr std::array<Card, 10> kCards{{
    {.id = "strike", .name = "Strike", .cost = 1, .damage = 6, .lore = "The first lesson, and the last."},
    {.id = "guard", .name = "Guard", .cost = 1, .block = 6, .lore = "Oak, iron and a stubborn arm."},
    {.id = "cleave", .name = "Cleave", .cost = 2, .damage = 15, .lore = "One long note, played with both hands."},
    {.id = "mend", .name = "Mend", .cost = 1, .heal = 5, .lore = "Bitter marsh leaf, chewed on the move."},
    {.id = "riposte", .name = "Riposte", .cost = 1, .damage = 5, .block = 4, .lore = "Every call wants an answer."},
    {.id = "grace", .name = "Grace", .damage = 4, .lore = "A grace note: gone before the beat lands."},
    {.id = "kindle",
     .name = "Kindle",
     .cost = 1,
     .might = 3,
     .lore = "Breathe on the ember, and it leans to the blade."},
    {.id = "bulwark", .name = "Bulwark", .cost = 2, .block = 15, .lore = "The old gate stood a hundred winters."},
    {.id = "lullaby", .name = "Lullaby", .hush = 5, .lore = "Even the fog was a child once."},
    {.id = "sunburst", .name = "Sunburst", .cost = 3, .damage = 26, .lore = "For one bar, it is morning."},
}};

/// Null if there is no such card.
[[nodiscard]] const Card* findCard(std::string_view id);
[[nodiscard]] Cards startingDeck();
/// Three different cards, none of them a basic one.
[[nodiscard]] Cards rollOffer(Dice& dice);
/// What it does, an effect a line, for a hero with this much might.
[[nodiscard]] std::string rulesText(const Card& card, int might = 0);

}  // namespace demo
