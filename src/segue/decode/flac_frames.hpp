// FLAC's metadata blocks and frame headers (RFC 9639). Each frame says where it belongs, so no index is needed.
#pragma once

#include <array>
#include <optional>

#include "segue/decode/bytes.hpp"

namespace segue {

struct FlacLayout {
  ByteView streamInfo;
  ByteView comments;  ///< In Vorbis's form.
  ByteView audio;

  int sampleRate = 0;
  int channels = 0;
  int bitsPerSample = 0;
  Frames maxBlockFrames = 0;
  Frames claimedFrames = 0;  ///< 0 if the encoder did not know.
};

[[nodiscard]] FlacLayout readFlacLayout(ByteView file);

inline constexpr std::uint8_t kFlacStreamInfoBytes = 34;

/// What the library is opened with.
struct FlacSetup {
  std::array<std::uint8_t, kFlacStreamInfoBytes> streamInfo{};
  std::size_t mostFrameBytes = 0;
};

struct FlacFrame {
  std::size_t offset = 0;  ///< In the layout's `audio`.
  FrameRange range;
};

/// The first header from `offset` and before `endOffset` that has the right checksum and the stream's format.
[[nodiscard]] std::optional<FlacFrame> findFlacFrame(const FlacLayout& layout, std::size_t offset,
                                                     std::size_t endOffset = SIZE_MAX);

[[nodiscard]] std::optional<FlacFrame> findLastFlacFrame(const FlacLayout& layout);

}  // namespace segue
