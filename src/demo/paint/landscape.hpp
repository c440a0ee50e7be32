#pragma once

#include <cstdint>

#include "demo/ui/canvas.hpp"

namespace demo {

/// A time of day and a place.
struct Land {
  std::uint32_t seed = 0;
  Colour zenith = 0;
  Colour sky = 0;
  Colour haze = 0;  ///< At the horizon, and so the colour of distance.
  Colour earth = 0;
  Colour orb = 0;    ///< The sun or the moon.
  Vec orbPlace{};    ///< As shares of the sky.
  float peaks = 1;   ///< The mountains' height.
  float forest = 1;  ///< The trees' height.
  float tower = 0;   ///< The beacon's height, as a share of the sky's.
  Colour motes = 0;  ///< What drifts in the air.
};

inline constexpr Land kDusk{
    11, rgb(0x17123a), rgb(0x6a3a7c), rgb(0xff9c66), rgb(0x1d1638), rgb(0xffe7ad), {0.62F, 0.56F}, 0.8F,
    1,  0.68F,         kGold};
inline constexpr Land kMarsh{
    23, rgb(0x0f1636), rgb(0x24527a), rgb(0x7fd0c4), rgb(0x14263c), rgb(0xeafff6), {0.47F, 0.44F}, 0.8F, 1.25F,
    0,  kLeaf};
inline constexpr Land kWoods{
    37, rgb(0x131033), rgb(0x3d3480), rgb(0xb592d6), rgb(0x1c1840), rgb(0xfff3d6), {0.3F, 0.34F}, 0.9F, 1.3F, 0, kGold};
inline constexpr Land kPass{
    41, rgb(0x1c0f2e), rgb(0x73284f), rgb(0xf2744f), rgb(0x25132f), rgb(0xffd08a), {0.5F, 0.5F}, 1.3F, 0.6F, 0, kEmber};
inline constexpr Land kSummit{
    53, rgb(0x0c0820), rgb(0x33195e), rgb(0xb44d8e), rgb(0x170f2e), rgb(0xffd9e6), {0.36F, 0.36F}, 1.1F,
    0,  0.8F,          kTeal};
inline constexpr Land kDawn{
    67, rgb(0x3b4590), rgb(0xd9829a), rgb(0xffdc9a), rgb(0x40305c), rgb(0xfffbe6), {0.3F, 0.55F}, 0.75F, 0.8F,
    0,  kParchment};
inline constexpr Land kFog{
    71, rgb(0x0f0d20), rgb(0x2b2a4a), rgb(0x77769c), rgb(0x17152b), rgb(0x9a99ba), {0.24F, 0.36F}, 0.7F, 1.2F,
    0,  kMist};

/// Fills `area`. The ground begins at `horizon`.
void paintLandscape(const Canvas& canvas, Rect area, const Land& land, float horizon);
/// Where the fire burns on the tower of such a painting.
[[nodiscard]] Vec beaconPlace(Rect area, const Land& land, float horizon);

}  // namespace demo
