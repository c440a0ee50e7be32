#include "segue/engine/clip_decoder.hpp"

#include <algorithm>
#include <utility>

namespace segue {
namespace {

constexpr int kHighestDoubledRate = 64000;
/// What the doubling filter and a kernel's overrun read beyond a run, on each side.
constexpr Frames kFilterMargin = 40;
constexpr Frames kLongestInput = ClipSource::kRunFrames + 2 * kFilterMargin;

ClipLayout layOutClip(const AudioFormat& format, FileRange loop) {
  // A loop goes back a margin later than its end, where all that a filter can see on both sides is the loop itself.
  const int oversampling = format.sampleRate <= kHighestDoubledRate ? 2 : 1;
  const bool loops = !loop.length().isZero();
  return {
      .fileRate = format.sampleRate,
      .channels = format.channels,
      .oversampling = oversampling,
      .frames = TimelineFrames(loops ? loop.end.count() * oversampling + kClipMargin : format.frames * oversampling),
      .loopLength = TimelineFrames(loop.length().count() * oversampling)};
}

Timeline timelineOf(const AudioFormat& format, FileRange loop) {
  const bool loops = !loop.length().isZero();
  const FileFrames length(format.frames);
  Timeline timeline({format.sampleRate, length, loops ? loop : FileRange{FileFrames(), length}}, FileFrames());
  timeline.setLastPass(loops ? kForever : 0, TimelineFrames());
  return timeline;
}

Frames storedFramesOf(const ClipLayout& layout) { return layout.frames.count() + 2 * kClipMargin; }

}  // namespace

FileRange loopOfSound(const AudioFileInfo& file, bool loops) {
  return loops ? FileRange{FileFrames(file.loop.start), FileFrames(file.loop.end)} : FileRange();
}

std::size_t decodedBytesOf(const AudioFileInfo& file, bool loops) {
  const ClipLayout layout = layOutClip(file.format, loopOfSound(file, loops));
  const Frames bytes = storedFramesOf(layout) * layout.channels * Frames{sizeof(float)};
  return static_cast<std::size_t>(std::min<Frames>(bytes, INT32_MAX));
}

bool isKeptDecoded(std::size_t bytes, std::size_t usedBytes, std::size_t budgetBytes) {
  constexpr std::size_t kLongestClipBytes = std::size_t{4} << 20;  // Five seconds of stereo at 48 kHz.
  constexpr std::size_t kBriefClipBytes = std::size_t{512} << 10;
  // Half is kept for brief sounds, which are played most often, and may be the last to arrive.
  const std::size_t room = bytes <= kBriefClipBytes ? budgetBytes : budgetBytes / 2;
  return bytes <= kLongestClipBytes && usedBytes + bytes <= room;
}

ClipSource::ClipSource(Source source, FileRange loop)
    : layout_(layOutClip(source.format(), loop)),
      timeline_(timelineOf(source.format(), loop)),
      stem_(std::move(source), TimelineFrames(kLongestInput)) {
  for (auto& side : input_) side.resize(kLongestInput);
}

void ClipSource::write(Frames first, float* left, float* right) {
  const Frames frames = kRunFrames / layout_.oversampling;
  const TimelineFrames start(first / layout_.oversampling - kFilterMargin);
  const TimelineRange places{start, start + TimelineFrames(frames + 2 * kFilterMargin)};
  // A sound has silence before and after it.
  const TimelineRange inFile{std::max(places.start, TimelineFrames()), std::min(places.end, timeline_.end())};
  for (auto& side : input_) std::ranges::fill(side, 0.0F);
  if (inFile.start < inFile.end) {
    const StereoView samples = stem_.read(timeline_, inFile);
    std::copy_n(samples.left, inFile.length().count(), input_[0].data() + (inFile.start - start).count());
    std::copy_n(samples.right, inFile.length().count(), input_[1].data() + (inFile.start - start).count());
  }

  const float* ownLeft = input_[0].data() + kFilterMargin;
  const float* ownRight = input_[left == right ? 0 : 1].data() + kFilterMargin;
  if (layout_.oversampling == 1) {
    std::copy_n(ownLeft, frames, left);
    std::copy_n(ownRight, frames, right);
    return;
  }
  Block halfway;
  const auto count = static_cast<std::size_t>(frames);
  fastestKernels().resample(filter_, ownLeft, ownRight, kOneFrame / 2, kOneFrame, halfway.left.data(),
                            halfway.right.data(), count);
  for (std::size_t i = 0; i < count; ++i) {
    left[2 * i] = ownLeft[i];
    left[2 * i + 1] = halfway.left[i];
    right[2 * i] = ownRight[i];
    right[2 * i + 1] = halfway.right[i];
  }
}

ClipDecoder::ClipDecoder(ByteView file, const AudioFileInfo& info, bool loops)
    : source_(*Source::open({.bytes = file, .seekIndex = info.seekIndex}, loopOfSound(info, loops)),
              loopOfSound(info, loops)),
      clip_{source_.layout(), std::vector<float>(decodedBytesOf(info, loops) / sizeof(float))} {}

bool ClipDecoder::decodeSlice() {
  constexpr int kRunsOfMono = 64;
  const Frames storedFrames = storedFramesOf(clip_.layout);
  const bool isMono = clip_.layout.channels == 1;
  std::array<std::array<float, ClipSource::kRunFrames>, 2> run{};
  for (int runs = 0; runs < kRunsOfMono / clip_.layout.channels; ++runs) {
    const Frames offset = next_ + kClipMargin;
    if (offset >= storedFrames) return true;
    source_.write(next_, run[0].data(), run[isMono ? 0 : 1].data());
    for (std::size_t side = 0; side < (isMono ? 1U : 2U); ++side) {
      float* to = clip_.samples.data() + static_cast<Frames>(side) * storedFrames + offset;
      std::copy_n(run[side].data(), std::min(ClipSource::kRunFrames, storedFrames - offset), to);
    }
    next_ += ClipSource::kRunFrames;
  }
  return false;
}

ClipStream::ClipStream(Source source, FileRange loop) : source_(std::move(source), loop) {
  // Twice what one read needs, so that it is shifted only now and then.
  constexpr Frames kWindowFrames = 2 * (kMaxReadFrames + 2 * kClipMargin + ClipSource::kRunFrames);
  for (std::size_t side = 0; std::cmp_less(side, layout().channels); ++side) window_[side].resize(kWindowFrames);
  read({}, {});
}

StereoView ClipStream::read(TimelineFrames first, TimelineFrames end) {
  float* left = window_[0].data();
  float* right = layout().channels == 1 ? left : window_[1].data();
  const FrameRange needed{first.count() - kClipMargin, end.count() + kClipMargin};
  if (needed.end + ClipSource::kRunFrames - buffered_.start > std::ssize(window_[0])) {
    const auto passed = static_cast<std::ptrdiff_t>(needed.start - buffered_.start);
    std::shift_left(left, left + buffered_.length(), passed);
    if (right != left) std::shift_left(right, right + buffered_.length(), passed);
    buffered_.start = needed.start;
  }
  for (; buffered_.end < needed.end; buffered_.end += ClipSource::kRunFrames) {
    source_.write(buffered_.end, left + buffered_.length(), right + buffered_.length());
  }
  return {left + (first.count() - buffered_.start), right + (first.count() - buffered_.start)};
}

}  // namespace segue
