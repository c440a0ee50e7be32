// Turns an audio file's bytes into samples, whatever its format. Formats are told by content.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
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

/// A warmed-up decoder at frame 0. `file` must outlive it. A failure says what the file really is. `seekIndex` is that
/// of a probe of this file or of its start; it saves going through the file again.
Result<std::unique_ptr<Decoder>> openDecoder(ByteView file, ByteView seekIndex = {});

struct AudioFileInfo {
  AudioFormat format;
  FrameRange loop;                    ///< From the file's tags, or all of it. Never empty, never past the end.
  std::vector<std::string> warnings;  ///< Such as tags that were not used; each can follow the file's name.
  std::vector<std::uint8_t>
      seekIndex{};  ///< Empty, unless the format has to be read from end to end to find its frames.
};

/// Fails exactly when `openDecoder` would.
Result<AudioFileInfo> probeAudio(ByteView file);

/// Stands for the length of a file whose end has not arrived. It is longer than any that Segue plays.
inline constexpr Frames kUnknownLength = Frames{1} << 40;

struct AudioFileStart {
  AudioFileInfo info;     ///< Its length is `kUnknownLength`, and so is its loop's end unless a tag gives that.
  Frames sureFrames = 0;  ///< A decoder of this start gives these just as one of the whole file will.
};

/// For a file of which only the start has arrived. Nothing while none of it can be played with certainty.
std::optional<AudioFileStart> probeStart(ByteView start);

}  // namespace segue
