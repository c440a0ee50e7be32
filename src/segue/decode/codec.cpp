#include "segue/decode/codec.hpp"

#include <string>
#include <utility>

namespace segue {

DecodedBlock DecodedBlock::interleaved(Frames start, Frames frames, const float* samples, int channels) {
  DecodedBlock block{.start = start, .frames = frames, .stride = static_cast<std::size_t>(channels)};
  for (std::size_t channel = 0; channel < block.stride; ++channel) block.channels[channel] = samples + channel;
  return block;
}

Result<Streams> oneStream(Stream stream) {
  Streams streams;
  streams.push_back(std::move(stream));
  return streams;
}

std::optional<Failure> checkFormat(std::int64_t sampleRate, int channels) {
  if (sampleRate < kMinFileSampleRate || sampleRate > kMaxSampleRate) {
    return Failure{"its sample rate is " + std::to_string(sampleRate) + " Hz, and must be from " +
                   std::to_string(kMinFileSampleRate) + " to " + std::to_string(kMaxSampleRate)};
  }
  if (channels < 1 || channels > kMaxChannels) {
    return Failure{"it has " + std::to_string(channels) + " channels, and must have from 1 to " +
                   std::to_string(kMaxChannels)};
  }
  return std::nullopt;
}

Failure tooManyStreams() {
  return {"it is a chain of more than " + std::to_string(kMaxChainedStreams) + " streams; encode it again as one"};
}

}  // namespace segue
