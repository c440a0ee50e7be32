#include "tool/render/wav.hpp"

#include <bit>
#include <cstdint>

namespace segue::tool {
namespace {

static_assert(std::endian::native == std::endian::little, "WAV samples are written as they lie in memory");

constexpr int kFloatFormat = 3;
constexpr int kChannels = 2;
constexpr int kSampleBits = 32;
constexpr int kFrameBytes = kChannels * kSampleBits / 8;

std::string field(std::int64_t value, int bytes) {
  std::string text;
  for (int index = 0; index < bytes; ++index) text += static_cast<char>(value >> (8 * index));
  return text;
}

std::string chunk(const std::string& id, const std::string& body) { return id + field(std::ssize(body), 4) + body; }

}  // namespace

std::string wavHeader(Frames frames, int sampleRate) {
  const std::string format = field(kFloatFormat, 2) + field(kChannels, 2) + field(sampleRate, 4) +
                             field(sampleRate * kFrameBytes, 4) + field(kFrameBytes, 2) + field(kSampleBits, 2) +
                             field(0, 2);
  const std::int64_t dataBytes = frames * kFrameBytes;
  const std::string wave =
      "WAVE" + chunk("fmt ", format) + chunk("fact", field(frames, 4)) + "data" + field(dataBytes, 4);
  return "RIFF" + field(std::ssize(wave) + dataBytes, 4) + wave;
}

std::string_view wavBytes(std::span<const float> interleavedStereo) {
  return {reinterpret_cast<const char*>(interleavedStereo.data()), interleavedStereo.size_bytes()};
}

}  // namespace segue::tool
