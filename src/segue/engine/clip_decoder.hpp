// How a sound's file becomes the samples that a voice reads: all at once as a clip, or a little at a time as it plays.
// Both go through one `ClipSource`, so they give the same samples.
//
// Unless its rate is high already, a sound is doubled with a long filter. A voice can then change its pitch cleanly
// with a very short one.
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
/// The memory that a sound takes as a clip.
[[nodiscard]] std::size_t decodedBytesOf(const AudioFileInfo& file, bool loops);
/// Whether a sound that would take `bytes` is kept as a clip, when others have `usedBytes` of the budget.
[[nodiscard]] bool isKeptDecoded(std::size_t bytes, std::size_t usedBytes, std::size_t budgetBytes);

/// Makes a clip's frames from its file, in runs, and on for ever if it loops.
class ClipSource {
 public:
  /// The most frames of a clip that one `write` makes.
  static constexpr Frames kRunFrames = 2 * kMaxSpan.count();

  /// `loop` is empty if the sound plays once.
  ClipSource(Source source, FileRange loop);

  /// Writes the run of frames that starts at `first`, which is even. For mono, `right` is `left`.
  void write(Frames first, float* left, float* right);

  [[nodiscard]] const ClipLayout& layout() const { return layout_; }
  [[nodiscard]] bool hasMetDamage() const { return stem_.sources().front().file.hasMetDamage(); }

 private:
  ClipLayout layout_;
  Timeline timeline_;
  Stem stem_;
  SincTable filter_ = SincTable::forDoubling();
  StereoSamples input_;
};

/// Decodes a whole sound, in slices of a millisecond or two.
class ClipDecoder {
 public:
  /// `info` is that of `probeAudio` for `file`, which must outlive this.
  ClipDecoder(ByteView file, const AudioFileInfo& info, bool loops);

  /// True once it is all done.
  bool decodeSlice();
  [[nodiscard]] Clip takeClip() { return std::move(clip_); }
  [[nodiscard]] bool hasMetDamage() const { return source_.hasMetDamage(); }

 private:
  ClipSource source_;
  Clip clip_;
  Frames next_ = -kClipMargin;
};

/// The part of a clip that is around one voice's playhead, for a sound that is decoded as it plays. Made off the audio
/// thread, and read on it.
class ClipStream {
 public:
  /// The furthest that a voice may move on in one read.
  static constexpr Frames kMaxReadFrames = 2048;

  ClipStream(Source source, FileRange loop);

  /// Has the frames from `first` to `end` ready, with a margin on each side, and gives those at `first`. It only moves
  /// forward: a loop goes on and on.
  StereoView read(TimelineFrames first, TimelineFrames end);

  [[nodiscard]] const ClipLayout& layout() const { return source_.layout(); }
  [[nodiscard]] bool hasMetDamage() const { return source_.hasMetDamage(); }

 private:
  ClipSource source_;
  StereoSamples window_;
  FrameRange buffered_{-kClipMargin, -kClipMargin};
};

}  // namespace segue
