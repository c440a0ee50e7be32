#include "segue/engine/clip_decoder.hpp"

#include <algorithm>
#include <utility>

#include "segue/engine/clip_resampler.hpp"

namespace segue {
namespace {

constexpr Frames kRunFrames = 256;
/// Sounds that fit in this when doubled are brief: 1.4 seconds of mono at 48 kHz.
constexpr Frames kBriefClipBytes = Frames{512} << 10;
/// A file above this rate is seldom played slowly enough to be doubled.
constexpr int kHighestDoubledRate = 64000;

Frames bytesOf(const ClipLayout& layout) { return layout.frames.count() * layout.channels * Frames{sizeof(float)}; }

/// Brief sounds make up most of a game's voices, and long ones most of its memory.
bool isKeptDoubled(const ClipLayout& layout) {
  return layout.fileRate <= kHighestDoubledRate && 2 * bytesOf(layout) <= kBriefClipBytes;
}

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

std::size_t decodedBytesOf(const AudioFileInfo& file, bool loops) {
  const ClipLayout layout = layOutClip(file.format, loopOfSound(file, loops));
  const Frames bytes = bytesOf(layout) * (isKeptDoubled(layout) ? 2 : 1);
  return static_cast<std::size_t>(std::min<Frames>(bytes, INT32_MAX));
}

bool isKeptDecoded(std::size_t bytes, std::size_t usedBytes, std::size_t budgetBytes) {
  constexpr std::size_t kLongestClipBytes = std::size_t{2} << 20;  // Five seconds of stereo at 48 kHz.
  // Half is kept for brief sounds, which are played most often, and may be the last to arrive.
  const std::size_t room = std::cmp_less_equal(bytes, kBriefClipBytes) ? budgetBytes : budgetBytes / 2;
  return bytes <= kLongestClipBytes && usedBytes + bytes <= room;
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

ClipDecoder::ClipDecoder(ByteView file, const AudioFileInfo& info, bool loops)
    : source_(*Source::open({.bytes = file, .seekIndex = info.seekIndex}, loopOfSound(info, loops)),
              loopOfSound(info, loops)),
      clip_(silentClip(source_.layout(), source_.layout().frames.count())) {}

bool ClipDecoder::decodeSlice() {
  constexpr int kRunsInSlice = 64;
  for (int runs = 0; runs < kRunsInSlice; runs += clip_.layout.channels) {
    if (source_.writtenEnd() >= clip_.layout.frames.count()) {
      if (isKeptDoubled(clip_.layout)) clip_ = doubled(clip_);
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
