#pragma once

#include <cstdint>
#include <vector>

namespace segue {

/// How much of one channel goes to each side.
struct SpeakerGains {
  float left = 0;
  float right = 0;
};

/// One for each channel of a stream. Mono and stereo are played as they are, whatever these say.
using Speakers = std::vector<SpeakerGains>;

/// `channels` is from 1 to `kMaxChannels`, here and below.
[[nodiscard]] Speakers vorbisSpeakers(int channels);

/// For WAV and FLAC. A `channelMask` that names too few speakers, such as 0, stands for the usual layout.
[[nodiscard]] Speakers waveSpeakers(int channels, std::uint32_t channelMask = 0);

}  // namespace segue
