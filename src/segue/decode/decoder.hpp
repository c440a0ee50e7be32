// Turns an audio file's bytes into samples, whatever its format. Formats are told by content.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "segue/base/frames.hpp"
#include "segue/base/result.hpp"

namespace segue {

using ByteView = std::span<const std::uint8_t>;

/// What a decoder gives: surround is mixed down to 2 channels, and a chained stream has one format throughout.
struct AudioFormat {
  int sampleRate = 0;
  int channels = 0;   ///< 1 or 2.
  Frames frames = 0;  ///< At least 1.
};

/// Opened off the audio thread, then used on it: Segue's own code in `read` and `seek` neither allocates nor locks.
class Decoder {
 public:
  Decoder() = default;
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  virtual ~Decoder() = default;

  [[nodiscard]] virtual AudioFormat format() const = 0;
  /// Always fills `frames` frames with finite samples: zeros past the end, and where the file is damaged, so that what
  /// follows keeps its place. A mono file leaves `right` alone.
  virtual void read(float* left, float* right, std::size_t frames) = 0;
  /// Exact, and quick enough for the render call, to any frame from 0 to the length.
  virtual void seek(Frames frame) = 0;
  /// Whether a read has met damage so far.
  [[nodiscard]] virtual bool damaged() const = 0;
};

/// A warmed-up decoder at frame 0. `file` must outlive it. A failure says what the file really is.
Result<std::unique_ptr<Decoder>> openDecoder(ByteView file);

struct AudioFileInfo {
  AudioFormat format;
  FrameRange loop;                    ///< From the file's tags, or all of it. Never empty, never past the end.
  std::vector<std::string> warnings;  ///< Such as tags that were not used; each can follow the file's name.
};

/// Fails exactly when `openDecoder` would.
Result<AudioFileInfo> probeAudio(ByteView file);

}  // namespace segue
