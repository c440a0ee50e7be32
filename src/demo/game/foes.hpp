#pragma once

#include <array>
#include <string_view>

namespace demo {

struct Move {
  int damage = 0;
  int block = 0;
};

struct Foe {
  std::string_view id{};  ///< Names its drawing.
  std::string_view name{};
  int health = 0;
  /// A card battle goes round these. In the dungeon, a blow does the damage of its stage's move.
  std::array<Move, 3> moves{};
  float stature = 1;  ///< Its height, where the hero's is 1.
  bool floats = false;
  std::string_view lore{};
};

inline constexpr Foe kWisp{"wisp",
                           "Marsh Wisp",
                           26,
                           {{{5, 0}, {7, 0}, {9, 0}}},
                           0.85F,
                           true,
                           "A spark that left its hearth and forgot the way home. It envies yours."};
inline constexpr Foe kGloomcap{"gloomcap",
                               "Gloomcap",
                               32,
                               {{{6, 0}, {4, 6}, {10, 0}}},
                               0.9F,
                               false,
                               "It grows wherever a song was cut short, and it has grown very well of late."};
inline constexpr Foe kWolf{"wolf",
                           "Fog Wolf",
                           36,
                           {{{8, 0}, {6, 4}, {12, 0}}},
                           1.05F,
                           false,
                           "You hear the pack all night, but you only ever meet the one."};
inline constexpr Foe kKnight{"knight",
                             "The Ironclad",
                             58,
                             {{{9, 6}, {14, 0}, {7, 8}}},
                             1.2F,
                             false,
                             "Sworn to guard the temple door. The oath outlasted the knight."};
inline constexpr Foe kKing{"king",
                           "The Hollow King",
                           110,
                           {{{11, 0}, {8, 8}, {19, 0}}},
                           1.35F,
                           true,
                           "He put out the beacon so that he could sleep, and the whole land slept with him."};
inline constexpr Foe kOoze{
    "ooze", "Tallow Ooze", 16, {{{4, 0}}}, 0.8F, false, "Three centuries of candle ends, with opinions."};
inline constexpr Foe kBat{
    "bat", "Belfry Bat", 8, {{{3, 0}}}, 0.85F, true, "Deafened by the bells, and cross about it."};
inline constexpr Foe kWarden{"warden",
                             "The Bell Warden",
                             168,
                             {{{4, 0}, {5, 0}, {7, 0}}},
                             1.8F,
                             true,
                             "The great bell fell into the crypt and went on ringing. It cracks in three stages."};

inline constexpr std::array kBestiary{&kWisp, &kGloomcap, &kWolf, &kKnight, &kKing, &kOoze, &kBat, &kWarden};

}  // namespace demo
