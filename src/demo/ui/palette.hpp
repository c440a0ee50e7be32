#pragma once

#include <algorithm>
#include <cstdint>

namespace demo {

/// Packed as Dear ImGui packs it: red in the lowest byte, opacity in the highest.
using Colour = std::uint32_t;

/// From the web's 0xRRGGBB.
constexpr Colour rgb(std::uint32_t hex) {
  return 0xFF000000U | (hex & 0xFFU) << 16U | (hex & 0xFF00U) | (hex >> 16U & 0xFFU);
}

constexpr Colour mix(Colour from, Colour to, float share) {
  Colour mixed = 0;
  for (unsigned shift = 0; shift < 32; shift += 8) {
    const auto start = static_cast<float>(from >> shift & 0xFFU);
    const auto end = static_cast<float>(to >> shift & 0xFFU);
    mixed |= static_cast<Colour>(start + (end - start) * std::clamp(share, 0.0F, 1.0F)) << shift;
  }
  return mixed;
}

constexpr Colour fade(Colour colour, float opacity) { return mix(colour & 0x00FFFFFFU, colour, opacity); }

inline constexpr Colour kWhite = rgb(0xffffff);
inline constexpr Colour kInk = rgb(0x120d24);
inline constexpr Colour kNight = rgb(0x211942);
inline constexpr Colour kPlum = rgb(0x43346f);
inline constexpr Colour kMist = rgb(0xb4b0dc);
inline constexpr Colour kParchment = rgb(0xf8ecd2);
inline constexpr Colour kSepia = rgb(0x5a3a34);
inline constexpr Colour kGold = rgb(0xffc866);
inline constexpr Colour kEmber = rgb(0xf5803a);
inline constexpr Colour kBlood = rgb(0xdc4a5e);
inline constexpr Colour kTeal = rgb(0x4fd0bf);
inline constexpr Colour kLeaf = rgb(0x9be07c);

}  // namespace demo
