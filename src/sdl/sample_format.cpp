#include "sdl/sample_format.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>

namespace segue {
namespace {

/// Undithered, so that silence stays exact.
std::uint32_t bitsOf(float sample, SDL_AudioFormat encoding) {
  if (SDL_AUDIO_ISFLOAT(encoding)) return std::bit_cast<std::uint32_t>(sample);
  const std::int64_t fullScale = std::int64_t{1} << (SDL_AUDIO_BITSIZE(encoding) - 1);
  const auto level =
      std::clamp<std::int64_t>(std::llrint(sample * static_cast<float>(fullScale)), -fullScale, fullScale - 1);
  return static_cast<std::uint32_t>(SDL_AUDIO_ISSIGNED(encoding) ? level : level + fullScale);
}

Uint8* encodeSample(float sample, SDL_AudioFormat encoding, Uint8* out) {
  const std::uint32_t bits = bitsOf(sample, encoding);
  const int size = SDL_AUDIO_BITSIZE(encoding) / 8;
  for (int byte = 0; byte < size; ++byte) {
    out[SDL_AUDIO_ISBIGENDIAN(encoding) ? size - 1 - byte : byte] = static_cast<Uint8>(bits >> (8 * byte));
  }
  return out + size;
}

}  // namespace

void encodeFrames(const float* interleavedStereo, std::size_t frames, const SampleFormat& format, Uint8* out) {
  for (std::size_t frame = 0; frame < frames; ++frame) {
    const float* pair = interleavedStereo + 2 * frame;
    if (format.channels == 1) {
      out = encodeSample((pair[0] + pair[1]) / 2, format.encoding, out);
      continue;
    }
    for (int channel = 0; channel < format.channels; ++channel) {
      out = encodeSample(channel < 2 ? pair[channel] : 0, format.encoding, out);
    }
  }
}

}  // namespace segue
