// What `openWav` needs of a WAV decoder.
#pragma once

#include <cstddef>
#include <cstdint>

#include "segue/decode/decoder.hpp"

namespace segue {

/// Format tags.
namespace wav_encoding {
inline constexpr int kPcm = 1;
inline constexpr int kMsAdpcm = 2;
inline constexpr int kFloat = 3;
inline constexpr int kALaw = 6;
inline constexpr int kMuLaw = 7;
inline constexpr int kImaAdpcm = 0x11;
inline constexpr int kMp3 = 0x55;
inline constexpr int kExtensible = 0xFFFE;
}  // namespace wav_encoding

class WavBlockReader {
 public:
  struct Header {
    int encoding = 0;  ///< The format tag, or an extensible file's sub-format.
    int channels = 0;
    std::uint32_t sampleRate = 0;
    int bitsPerSample = 0;
    std::uint32_t channelMask = 0;
    std::size_t blockBytes = 0;  ///< Of an ADPCM block, or else of one frame.
    std::uint64_t dataOffset = 0;
    std::uint64_t dataBytes = 0;  ///< As claimed.
  };

  virtual ~WavBlockReader() = default;

  [[nodiscard]] virtual Header header() const = 0;
  /// Decodes from the start of `data`, which is that of a block. Returns how many frames it wrote, interleaved.
  virtual Frames decode(ByteView data, Frames frames, float* out) = 0;
};

}  // namespace segue
