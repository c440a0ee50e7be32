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

class Codec;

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
  /// Quick enough for the render call, to any frame from 0 to the length. What follows is in its exact place, and has
  /// the very samples of a decode from the start, except in Opus and in a module.
  virtual void seek(Frames frame) = 0;
  /// Says that reading will come back to this frame again and again. Opus then does so exactly, and at no cost.
  virtual void expectLoopTo(Frames /*frame*/) {}
  /// For a decoder that has not been read yet. `earlier` has the start of the same file, and is of no use afterwards.
  /// Opus then goes on from where that one was exactly, and at no cost. This may be called on the audio thread.
  virtual void takeOver(Decoder& /*earlier*/) {}
  /// Whether a read has met damage so far.
  [[nodiscard]] virtual bool damaged() const = 0;

  // For `takeOver`. A file that is no chain is its own only link, and only a link has a codec.
  [[nodiscard]] virtual Decoder* linkAt(std::size_t index) { return index == 0 ? this : nullptr; }
  [[nodiscard]] virtual Codec* codec() { return nullptr; }
};

/// A warmed-up decoder at frame 0. `file` must outlive it. A failure says what the file really is. `seekIndex` is that
/// of a probe of this file or of its start; it saves going through the file again.
Result<std::unique_ptr<Decoder>> openDecoder(ByteView file, ByteView seekIndex = {});

/// A cue point that has a name.
struct FileMarker {
  std::string name;
  Frames frame = 0;

  bool operator==(const FileMarker&) const = default;
};

struct AudioFileInfo {
  AudioFormat format;
  FrameRange loop;                    ///< From the file's tags, or all of it. Never empty, never past the end.
  std::vector<std::string> warnings;  ///< Such as tags that were not used; each can follow the file's name.
  /// Empty, unless the format has to be read from end to end to find its frames.
  std::vector<std::uint8_t> seekIndex{};
  std::vector<FileMarker> markers{};  ///< In order, and none past the end. Names may repeat.
  double bpm = 0;                     ///< From `kMinBpm` to `kMaxBpm`, or 0 if the file gives no tempo.
  bool keepsPadding = false;          ///< It is an MP3 with no record of the silence that its encoder added.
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
