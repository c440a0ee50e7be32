#pragma once

#include <SDL.h>

#include <cstddef>

namespace segue {

/// How a device wants its samples.
struct SampleFormat {
  int sampleRate = 0;
  SDL_AudioFormat encoding = 0;
  int channels = 0;

  [[nodiscard]] std::size_t bytesPerFrame() const {
    return static_cast<std::size_t>(channels) * SDL_AUDIO_BITSIZE(encoding) / 8;
  }
  bool operator==(const SampleFormat&) const = default;
};

/// Writes stereo in any of SDL's encodings. A mono device gets the mean of left and right. With more than two channels,
/// all but the front pair are silent.
void encodeFrames(const float* interleavedStereo, std::size_t frames, const SampleFormat& format, Uint8* out);

}  // namespace segue
