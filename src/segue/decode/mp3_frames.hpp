// MP3's frame headers. A frame does not say where it belongs, so a file is indexed when it is opened.
#pragma once

#include <optional>
#include <vector>

#include "segue/decode/bytes.hpp"

namespace segue {

/// An encoder can say that up to this many frames at the end are not its input.
inline constexpr Frames kMostMp3PaddingFrames = 4096;

struct Mp3Format {
  int layer = 0;
  int sampleRate = 0;
  int channels = 0;
  int framesPerBlock = 0;  ///< "Block" stands for an MP3 frame here, since a frame is a sample of each channel.

  bool operator==(const Mp3Format&) const = default;
};

struct Mp3Header {
  Mp3Format format;
  std::size_t blockBytes = 0;
  std::size_t dataOffset = 0;  ///< Past the header and the side information.
};

/// Nothing for the free format, in which a header does not give the block's size.
[[nodiscard]] std::optional<Mp3Header> readMp3Header(ByteView bytes);

/// Whether blocks follow one another from somewhere near the start.
[[nodiscard]] bool looksLikeMp3(ByteView file);

/// A run of blocks in one format. Files that were joined end to end have one for each.
struct Mp3Index {
  static constexpr std::uint32_t kLost = UINT32_MAX;

  Mp3Format format;
  std::vector<std::uint32_t> offsets;  ///< Of each block in the file, or `kLost`.
  FrameRange audible;                  ///< Of the blocks' frames, those that the encoder did not add.
  bool cutShort = false;
  bool keepsPadding = false;  ///< Nothing says which frames the encoder added.
};

/// `id3` is the tags in front of `file`. It stops once it has more than `kMaxChainedStreams`.
[[nodiscard]] std::vector<Mp3Index> indexMp3(ByteView file, ByteView id3);

/// As bytes, so that a file is indexed once, where it is loaded, and not each time that it is opened.
[[nodiscard]] std::vector<std::uint8_t> packMp3Index(const std::vector<Mp3Index>& runs);
[[nodiscard]] std::vector<Mp3Index> unpackMp3Index(ByteView packed);

}  // namespace segue
