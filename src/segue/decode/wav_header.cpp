#include "segue/decode/wav_header.hpp"

#include "segue/decode/riff.hpp"

namespace segue {
namespace {

/// The inverse of `framesInBlock` in wav.cpp.
std::size_t adpcmBytesPerChannel(int encoding, std::size_t frames) {
  if (frames < 2) return 0;
  return encoding == wav_encoding::kMsAdpcm ? 7 + (frames - 2) / 2 : 4 + (frames - 1) / 2;
}

}  // namespace

std::optional<WavHeader> readWavHeader(ByteView file) {
  // The oldest form of the chunk ends before the bits of a sample.
  constexpr std::size_t kShortestBytes = 14;
  const ByteView chunk = findRiffChunk(file, "fmt ").content;
  if (chunk.size() < kShortestBytes) return std::nullopt;

  const auto field = [chunk](std::size_t offset) { return static_cast<int>(littleEndian(chunk, offset, 2)); };
  const bool isExtensible = field(0) == wav_encoding::kExtensible;
  WavHeader header{.encoding = field(isExtensible ? 24 : 0),
                   .channels = field(2),
                   .sampleRate = littleEndian(chunk, 4),
                   .bitsPerSample = field(14),
                   .channelMask = isExtensible ? littleEndian(chunk, 20) : 0,
                   .blockBytes = static_cast<std::size_t>(field(12))};

  const auto channels = static_cast<std::size_t>(header.channels);
  const std::size_t sampleBytes = (static_cast<std::size_t>(header.bitsPerSample) + 7) / 8;
  if (header.isAdpcm()) {
    const auto blockFrames = static_cast<std::size_t>(field(18));
    if (header.blockBytes == 0) header.blockBytes = channels * adpcmBytesPerChannel(header.encoding, blockFrames);
  } else if (header.isCompressed()) {
    header.blockBytes = channels;
  } else {
    // Only the size of a frame tells how samples of 12 or 20 bits are padded.
    const bool mayBePadded = header.bitsPerSample % 8 != 0 || header.bitsPerSample == 0;
    if (!mayBePadded || header.blockBytes < sampleBytes * channels) header.blockBytes = sampleBytes * channels;
  }
  return header;
}

std::optional<WavData> findWavData(ByteView file) {
  const RiffChunk chunk = findRiffChunk(file, "data");
  if (chunk.name.empty()) return std::nullopt;
  const auto offset = static_cast<std::size_t>(chunk.content.data() - file.data());
  const std::uint64_t riffBytes = littleEndian(file, 4);
  const bool mayBeFollowed = riffBytes > offset + chunk.claimedBytes;
  // A program that writes to a pipe, or that crashed, never goes back to fill in the sizes.
  const bool hasNoRiffSize = riffBytes <= offset || riffBytes == UINT32_MAX;
  if (chunk.claimedBytes >= 0x7FFF0000 || (chunk.claimedBytes == 0 && hasNoRiffSize)) {
    return WavData{file.subspan(offset), false, mayBeFollowed};
  }
  return WavData{chunk.content, chunk.content.size() < chunk.claimedBytes, mayBeFollowed};
}

}  // namespace segue
