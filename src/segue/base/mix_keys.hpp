// What a mix can set on a bus. The bank, the director and the engine all go through these keys alike.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "segue/base/limits.hpp"

namespace segue {

enum class MixKey : std::uint8_t { volume, lowpassHz, highpassHz, reverb, speed };

struct MixKeyInfo {
  std::string_view name;
  float min = 0;
  float max = 0;
  float neutral = 0;  ///< With this value the samples pass untouched. For a filter, 0 stands for none.
  bool isFrequency = false;
};

inline constexpr std::array<MixKeyInfo, 5> kMixKeys{{{"volume", 0, kMaxGain, 1},
                                                     {"lowpassHz", 10, kMaxSampleRate / 2.0F, 0, true},
                                                     {"highpassHz", 10, kMaxSampleRate / 2.0F, 0, true},
                                                     {"reverb", 0, 1, 0},
                                                     {"speed", kMinSpeed, kMaxSpeed, 1}}};

template <typename Value>
using ByMixKey = std::array<Value, kMixKeys.size()>;

constexpr std::size_t indexOf(MixKey key) { return static_cast<std::size_t>(key); }

}  // namespace segue
