#include "segue/engine/clip_decoder.hpp"

#include <algorithm>
#include <utility>

#include "segue/engine/clip_resampler.hpp"

namespace segue {
namespace {

constexpr Frames kRunFrames = 256;
/// A brief sound takes up to this much, doubled or not. Doubled, that is 1.4 seconds of mono at 48 kHz.
constexpr std::size_t kBriefClipBytes = std::size_t{512} << 10;
/// Five seconds of stereo at 48 kHz.
constexpr std::size_t kLongestClipBytes = std::size_t{2} << 20;
/// A file above this rate is seldom played slowly enough to be doubled.
constexpr int kHighestDoubledRate = 64000;

Frames divideRoundingUp(Frames frames, Frames by) { return (frames + by - 1) / by; }

ClipLayout layOutClip(const AudioFormat& format, FileRange loop) {
  ClipLayout layout{
      .fileRate = format.sampleRate, .channels = format.channels, .frames = TimelineFrames(format.frames)};
  if (const Frames length = loop.length().count(); length > 0) {
    // A very short loop is written out several times, so that it is not read a few frames at a time.
    layout.loopLength = TimelineFrames(length * divideRoundingUp(kRunFrames, length));
    layout.frames = TimelineFrames(loop.start.count()) + layout.loopLength;
  }
  return layout;
}

Timeline timelineOf(const AudioFormat& format, FileRange loop) {
  const bool loops = !loop.length().isZero();
  const FileFrames length(format.frames);
  Timeline timeline({format.sampleRate, length, loops ? loop : FileRange{FileFrames(), length}}, FileFrames());
  timeline.setLastPass(loops ? kForever : 0, TimelineFrames());
  return timeline;
}

Clip silentClip(const ClipLayout& layout, Frames roomFrames) {
  return {layout, std::vector<float>(static_cast<std::size_t>(roomFrames * layout.channels * layout.samplesInFrame))};
}

Clip doubled(const Clip& clip) {
  const Frames frames = clip.layout.frames.count();
  ClipLayout layout = clip.layout;
  layout.samplesInFrame = 2;
  Clip result = silentClip(layout, frames);
  std::vector<float> halfway(static_cast<std::size_t>(frames));
  const DoublingFilter filter;
  for (int channel = 0; channel < layout.channels; ++channel) {
    const float* own = clip.samples.data() + channel * frames;
    if (frames > 2 * kDoublingReach) {
      fastestKernels().findHalfway(filter.weights(), own + kDoublingReach, halfway.data() + kDoublingReach,
                                   static_cast<std::size_t>(frames - 2 * kDoublingReach));
    }
    float* out = result.samples.data() + 2 * frames * channel;
    for (std::size_t i = 0; i < halfway.size(); ++i) {
      out[2 * i] = own[i];
      out[2 * i + 1] = halfway[i];
    }
  }
  return result;
}

}  // namespace

FileRange loopOfSound(const AudioFileInfo& file, bool loops) {
  return loops ? FileRange{FileFrames(file.loop.start), FileFrames(file.loop.end)} : FileRange();
}

ClipSize clipSizeOf(const AudioFileInfo& file, bool loops) {
  const ClipLayout layout = layOutClip(file.format, loopOfSound(file, loops));
  const Frames bytes = layout.frames.count() * layout.channels * Frames{sizeof(float)};
  return {static_cast<std::size_t>(std::min<Frames>(bytes, INT32_MAX)), layout.fileRate <= kHighestDoubledRate};
}

// The smallest sounds load first, and make up most of a game's voices. So an eighth of the budget goes to making those
// cheaper to play. Its second half is kept for brief sounds too, since one may be the last to arrive.
SoundStorage chooseStorage(ClipSize size, std::size_t usedBytes, std::size_t budgetBytes) {
  if (size.bytes > kLongestClipBytes) return SoundStorage::compressed;
  const std::size_t doubledBytes = 2 * size.bytes;
  if (size.mayBeDoubled && doubledBytes <= kBriefClipBytes && usedBytes + doubledBytes <= budgetBytes / 8) {
    return SoundStorage::doubled;
  }
  const std::size_t room = size.bytes <= kBriefClipBytes ? budgetBytes : budgetBytes / 2;
  return usedBytes + size.bytes <= room ? SoundStorage::decoded : SoundStorage::compressed;
}

ClipSource::ClipSource(Source source, FileRange loop)
    : layout_(layOutClip(source.format(), loop)),
      timeline_(timelineOf(source.format(), loop)),
      stem_(std::move(source), TimelineFrames(kRunFrames)) {}

void ClipSource::writeNextRun(Clip& clip) {
  const Frames frames = std::min(kRunFrames, clip.layout.frames.count() - writtenEnd_);
  // A stream is read past the end of its sound, where there is silence.
  const Frames inFile = std::clamp<Frames>(timeline_.end().count() - writtenEnd_, 0, frames);
  const TimelineFrames start(writtenEnd_);
  const StereoView samples = inFile > 0 ? stem_.read(timeline_, {start, start + TimelineFrames(inFile)}) : StereoView();
  for (int channel = 0; channel < layout_.channels; ++channel) {
    float* run = clip.placeOf(channel, writtenEnd_);
    std::fill(std::copy_n(channel == 0 ? samples.left : samples.right, inFile, run), run + frames, 0.0F);
  }
  writtenEnd_ += frames;
}

ClipDecoder::ClipDecoder(ByteView file, const AudioFileInfo& info, bool loops, bool isDoubled)
    : source_(*Source::open({.bytes = file, .seekIndex = info.seekIndex}, loopOfSound(info, loops)),
              loopOfSound(info, loops)),
      isDoubled_(isDoubled),
      clip_(silentClip(source_.layout(), source_.layout().frames.count())) {}

bool ClipDecoder::decodeSlice() {
  constexpr int kRunsInSlice = 64;
  for (int runs = 0; runs < kRunsInSlice; runs += clip_.layout.channels) {
    if (source_.writtenEnd() >= clip_.layout.frames.count()) {
      if (isDoubled_) clip_ = doubled(clip_);
      return true;
    }
    source_.writeNextRun(clip_);
  }
  return false;
}

ClipStream::ClipStream(Source source, FileRange loop) : source_(std::move(source), loop) {
  // The source writes a loop out again and again, so the ring has neither a loop nor an end.
  static_assert(ClipResampler::kWindowFrames % kRunFrames == 0, "a run never goes round the end of the ring");
  ring_ =
      silentClip({.fileRate = layout().fileRate, .channels = layout().channels, .frames = TimelineFrames::forever()},
                 ClipResampler::kWindowFrames + kRunFrames);
  // A decoder's first frames are its slowest, so they are not left to the audio thread.
  decodeUpTo(2 * kRunFrames);
}

const Clip& ClipStream::decodeUpTo(Frames end) {
  while (source_.writtenEnd() < end) source_.writeNextRun(ring_);
  return ring_;
}

}  // namespace segue
