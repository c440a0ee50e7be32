// What a WAV file says about its samples.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "segue/decode/bytes.hpp"

namespace segue {

/// Format tags.
namespace wav_encoding {
inline constexpr int kPcm = 1;
inline constexpr int kMsAdpcm = 2;
inline constexpr int kFloat = 3;
inline constexpr int kALaw = 6;
inline constexpr int kMuLaw = 7;
inline constexpr int kImaAdpcm = 0x11;
inline constexpr int kMp2 = 0x50;
inline constexpr int kMp3 = 0x55;
inline constexpr int kExtensible = 0xFFFE;
}  // namespace wav_encoding

/// What a WAV file's "fmt " chunk says.
struct WavHeader {
  int encoding = 0;  ///< The format tag, or an extensible file's sub-format.
  int channels = 0;
  std::uint32_t sampleRate = 0;
  int bitsPerSample = 0;
  std::uint32_t channelMask = 0;
  std::size_t blockBytes = 0;  ///< Of an ADPCM block, or else of one frame.

  [[nodiscard]] bool isAdpcm() const {
    return encoding == wav_encoding::kMsAdpcm || encoding == wav_encoding::kImaAdpcm;
  }
  [[nodiscard]] bool isCompressed() const {
    return isAdpcm() || encoding == wav_encoding::kALaw || encoding == wav_encoding::kMuLaw;
  }
};

/// Nothing if the chunk is missing or too short. The fields that only repeat others are believed last.
[[nodiscard]] std::optional<WavHeader> readWavHeader(ByteView file);

struct WavData {
  ByteView bytes;
  bool isCutShort = false;
  /// The header leaves room for more chunks after the samples.
  bool mayBeFollowed = false;
};

/// Nothing if there is no "data" chunk.
[[nodiscard]] std::optional<WavData> findWavData(ByteView file);

}  // namespace segue
