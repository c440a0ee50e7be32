#include "segue/decode/downmix.hpp"

#include <array>
#include <numbers>
#include <string_view>

#include "segue/base/limits.hpp"

namespace segue {
namespace {

// A layout has a letter for each channel: L and R in front, l and r elsewhere, C in the centre, c in the centre behind
// or above, and _ for low-frequency effects.
using Layouts = std::array<std::string_view, kMaxChannels>;
constexpr Layouts kVorbisLayouts{"C", "LR", "LCR", "LRlr", "LCRlr", "LCRlr_", "LCRlrc_", "LCRlrlr_"};
constexpr Layouts kWaveLayouts{"C", "LR", "LRC", "LRlr", "LRClr", "LRC_lr", "LRC_clr", "LRC_lrlr"};
constexpr std::string_view kChannelMaskBits = "LRC_lrLRclrclcrlcr";

SpeakerGains gainsOf(char speaker) {
  constexpr float kHalfPower = std::numbers::sqrt2_v<float> / 2;
  switch (speaker) {
    case 'L':
      return {1, 0};
    case 'R':
      return {0, 1};
    case 'l':
      return {kHalfPower, 0};
    case 'r':
      return {0, kHalfPower};
    case 'C':
      return {kHalfPower, kHalfPower};
    case 'c':
      return {0.5F, 0.5F};
    default:
      return {};
  }
}

Speakers speakersOf(const Layouts& layouts, int channels) {
  Speakers speakers;
  for (const char speaker : layouts[channels - 1]) speakers.push_back(gainsOf(speaker));
  return speakers;
}

}  // namespace

Speakers vorbisSpeakers(int channels) { return speakersOf(kVorbisLayouts, channels); }

Speakers waveSpeakers(int channels, std::uint32_t channelMask) {
  Speakers speakers;
  for (std::size_t bit = 0; bit < kChannelMaskBits.size(); ++bit) {
    if ((channelMask >> bit & 1) != 0) speakers.push_back(gainsOf(kChannelMaskBits[bit]));
    if (std::ssize(speakers) == channels) return speakers;
  }
  return speakersOf(kWaveLayouts, channels);
}

}  // namespace segue
