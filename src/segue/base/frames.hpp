// Counts of frames. A frame is one sample for each speaker.
#pragma once

#include <cmath>
#include <compare>
#include <cstddef>
#include <cstdint>

namespace segue {

/// A plain count, for code that knows only one kind of frame, such as a decoder.
using Frames = std::int64_t;

/// Longer than anything plays, yet safe to add to.
inline constexpr Frames kForever = Frames{1} << 60;

/// A number of frames of one kind, or a position counted in them. Two kinds cannot be mixed by mistake.
template <typename Kind>
class FrameCount {
 public:
  constexpr FrameCount() = default;
  constexpr explicit FrameCount(Frames count) : count_(count) {}
  [[nodiscard]] static constexpr FrameCount forever() { return FrameCount(kForever); }

  [[nodiscard]] constexpr Frames count() const { return count_; }
  [[nodiscard]] constexpr std::size_t asSize() const { return static_cast<std::size_t>(count_); }
  [[nodiscard]] constexpr double asDouble() const { return static_cast<double>(count_); }
  [[nodiscard]] constexpr bool isZero() const { return count_ == 0; }

  constexpr FrameCount operator+(FrameCount other) const { return FrameCount(count_ + other.count_); }
  constexpr FrameCount operator-(FrameCount other) const { return FrameCount(count_ - other.count_); }
  constexpr FrameCount& operator+=(FrameCount other) { return *this = *this + other; }
  constexpr FrameCount& operator-=(FrameCount other) { return *this = *this - other; }
  constexpr auto operator<=>(const FrameCount&) const = default;

 private:
  Frames count_ = 0;
};

/// Frames of an audio file, at the file's rate.
using FileFrames = FrameCount<struct FileFrameKind>;
/// Frames of a file as it is played, with its loop written out again and again. They have the file's rate.
using TimelineFrames = FrameCount<struct TimelineFrameKind>;
/// Frames that go to the speakers, at the output's rate.
using OutputFrames = FrameCount<struct OutputFrameKind>;

/// The end is exclusive.
template <typename Count>
struct Range {
  Count start{};
  Count end{};

  [[nodiscard]] Count length() const { return end - start; }
  bool operator==(const Range&) const = default;
};

using FrameRange = Range<Frames>;
using FileRange = Range<FileFrames>;
using TimelineRange = Range<TimelineFrames>;

[[nodiscard]] inline Frames framesIn(double milliseconds, int sampleRate) {
  return std::llround(milliseconds * sampleRate / 1000);
}

[[nodiscard]] inline OutputFrames outputFramesIn(double milliseconds, int outputRate) {
  return OutputFrames(framesIn(milliseconds, outputRate));
}

}  // namespace segue
