// How a sound's file becomes the samples that a voice reads: all at once as a clip, or a little at a time as it plays.
// Both go through one `ClipSource`, so they give the same samples.
#pragma once

#include <cstddef>
#include <utility>

#include "segue/decode/decoder.hpp"
#include "segue/engine/clip.hpp"
#include "segue/engine/stem.hpp"

namespace segue {

inline constexpr const char* kDamageWarning = "part of it is damaged, and plays as silence";

/// A sound that `loops` follows its file's loop tags. Empty for another.
[[nodiscard]] FileRange loopOfSound(const AudioFileInfo& file, bool loops);

/// What a sound would take as a clip.
struct ClipSize {
  std::size_t bytes = 0;  ///< Unless it is doubled.
  bool mayBeDoubled = false;
};
[[nodiscard]] ClipSize clipSizeOf(const AudioFileInfo& file, bool loops);

/// How a sound is kept. Each value is the multiple of its `ClipSize` that it takes of the budget.
enum class SoundStorage : std::uint8_t { compressed, decoded, doubled };
/// When other sounds have `usedBytes` of the budget.
[[nodiscard]] SoundStorage chooseStorage(ClipSize size, std::size_t usedBytes, std::size_t budgetBytes);
[[nodiscard]] inline std::size_t decodedBytesOf(ClipSize size, SoundStorage storage) {
  return size.bytes * static_cast<std::size_t>(storage);
}

/// Makes a clip's frames from its file, in runs, and on for ever if it loops.
class ClipSource {
 public:
  /// `loop` is empty if the sound plays once.
  ClipSource(Source source, FileRange loop);

  /// Writes the next run of frames to its place in `clip`.
  void writeNextRun(Clip& clip);

  /// The first frame that it has not written.
  [[nodiscard]] Frames writtenEnd() const { return writtenEnd_; }
  [[nodiscard]] const ClipLayout& layout() const { return layout_; }
  [[nodiscard]] bool hasMetDamage() const { return stem_.sources().front().file.hasMetDamage(); }

 private:
  ClipLayout layout_;
  Timeline timeline_;
  Stem stem_;
  Frames writtenEnd_ = 0;
};

/// Decodes a whole sound, in slices of a millisecond or two.
class ClipDecoder {
 public:
  /// `info` is that of `probeAudio` for `file`, which must outlive this.
  ClipDecoder(ByteView file, const AudioFileInfo& info, bool loops, bool isDoubled);

  /// True once it is all done, after which it is not called again.
  bool decodeSlice();
  [[nodiscard]] Clip takeClip() { return std::move(clip_); }
  [[nodiscard]] bool hasMetDamage() const { return source_.hasMetDamage(); }

 private:
  ClipSource source_;
  bool isDoubled_;
  Clip clip_;
};

/// The part of a clip that is around one voice's playhead, for a sound that is decoded as it plays. Made off the audio
/// thread, and read on it.
class ClipStream {
 public:
  ClipStream(Source source, FileRange loop);

  /// A clip that has the `ClipResampler::kWindowFrames` before the furthest `end` so far.
  const Clip& decodeUpTo(Frames end);

  [[nodiscard]] const ClipLayout& layout() const { return source_.layout(); }
  [[nodiscard]] bool hasMetDamage() const { return source_.hasMetDamage(); }

 private:
  ClipSource source_;
  Clip ring_;
};

}  // namespace segue
