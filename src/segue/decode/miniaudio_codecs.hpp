// miniaudio's WAV, FLAC and MP3 decoders. Nothing else includes miniaudio, and none of its names reach the linker.
// They are asked for one block at a time: their own seeking is slow or inexact, and loses time at damage.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "segue/decode/decoder.hpp"

namespace segue {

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

  /// Null if the header cannot be read.
  [[nodiscard]] static std::unique_ptr<WavBlockReader> open(ByteView file);
  virtual ~WavBlockReader() = default;

  [[nodiscard]] virtual Header header() const = 0;
  /// Decodes from the start of `data`, which is that of a block. Returns how many frames it wrote, interleaved.
  virtual Frames decode(ByteView data, Frames frames, float* out) = 0;
};

class FlacFrameReader {
 public:
  /// Takes the 34 bytes of a STREAMINFO block. Null if they are not valid.
  [[nodiscard]] static std::unique_ptr<FlacFrameReader> open(ByteView streamInfo);
  virtual ~FlacFrameReader() = default;

  /// Decodes the frame that `data` starts with, interleaved. False if it is damaged, or does not have `frames` frames.
  virtual bool decode(ByteView data, Frames frames, float* out) = 0;
};

class Mp3FrameReader {
 public:
  static constexpr std::size_t kMaxSamples = std::size_t{1152} * 2;

  [[nodiscard]] static std::unique_ptr<Mp3FrameReader> open();
  virtual ~Mp3FrameReader() = default;

  virtual void forgetEarlierFrames() = 0;
  /// Decodes exactly one frame, interleaved. False if it is damaged or needs data from frames that were not given.
  /// With no `out`, it only keeps what later frames may borrow.
  virtual bool decode(ByteView frame, float* out) = 0;
};

}  // namespace segue
