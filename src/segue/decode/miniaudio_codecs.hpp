// miniaudio's WAV, FLAC and MP3 decoders. Nothing else includes miniaudio, and none of its names reach the linker.
// They are asked for one block at a time: their own seeking is slow or inexact, and loses time at damage.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "segue/decode/decoder.hpp"
#include "segue/decode/wav_block_reader.hpp"

namespace segue {

/// Reads every encoding. Null if the header cannot be read.
[[nodiscard]] std::unique_ptr<WavBlockReader> openMiniaudioWav(ByteView file);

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
