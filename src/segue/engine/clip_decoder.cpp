#include "segue/engine/clip_decoder.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "segue/base/limits.hpp"
#include "segue/engine/block.hpp"

namespace segue {
namespace {

constexpr int kHighestDoubledRate = 64000;

/// Room for the doubling filter at each end of the decoded samples.
constexpr Frames kDecodedMargin = 2 * kClipMargin;

using Channels = std::array<std::vector<float>, 2>;

/// Reads `frames` frames. If `loop` is not empty, what follows them is the loop over again, to the margin's end.
Channels decodeWithMargins(Decoder& decoder, Frames frames, FrameRange loop) {
  Channels channels;
  const auto channelCount = static_cast<std::size_t>(decoder.format().channels);
  for (std::size_t index = 0; index < channelCount; ++index) {
    channels[index].resize(static_cast<std::size_t>(frames + 3 * kDecodedMargin));
  }
  decoder.read(channels[0].data() + kDecodedMargin, channels[channelCount - 1].data() + kDecodedMargin,
               static_cast<std::size_t>(frames));
  if (loop.length() == 0) return channels;
  for (auto& channel : channels) {
    for (auto index = static_cast<std::size_t>(kDecodedMargin + frames); index < channel.size(); ++index) {
      channel[index] = channel[index - static_cast<std::size_t>(loop.length())];
    }
  }
  return channels;
}

/// Writes `frames` frames of each source, each followed by the one halfway to the next.
void writeDoubled(StereoView source, Frames frames, float* left, float* right) {
  const SincTable filter = SincTable::forDoubling();
  const Kernels& kernels = fastestKernels();
  Block halfway;
  for (Frames first = 0; first < frames; first += kMaxSpan.count()) {
    const auto count = static_cast<std::size_t>(std::min(kMaxSpan.count(), frames - first));
    kernels.resample(filter, source.left, source.right, kOneFrame / 2, kOneFrame, halfway.left.data(),
                     halfway.right.data(), count);
    for (std::size_t i = 0; i < count; ++i) {
      *left++ = *source.left++;
      *left++ = halfway.left[i];
      *right++ = *source.right++;
      *right++ = halfway.right[i];
    }
  }
}

Clip layOut(const Channels& channels, const ClipLayout& layout) {
  const Frames storedFrames = layout.frames.count() + 2 * kClipMargin;
  Clip clip{layout, std::vector<float>(static_cast<std::size_t>(storedFrames * layout.channels))};
  const Frames first = kDecodedMargin - kClipMargin / layout.oversampling;
  const StereoView source{channels[0].data() + first,
                          channels[static_cast<std::size_t>(layout.channels - 1)].data() + first};
  float* left = clip.samples.data();
  float* right = left + storedFrames * (layout.channels - 1);
  if (layout.oversampling == 2) {
    writeDoubled(source, storedFrames / 2, left, right);
  } else {
    std::copy_n(source.left, storedFrames, left);
    std::copy_n(source.right, storedFrames, right);
  }
  return clip;
}

}  // namespace

Result<DecodedClip> decodeClip(ByteView file, bool loops) {
  auto info = probeAudio(file);
  if (!info) return info.failure();
  const AudioFormat format = info->format;
  if (format.frames > kMaxSoundFrames) {
    return Failure{"it has " + std::to_string(format.frames) + " frames, and a sound may have " +
                   std::to_string(kMaxSoundFrames) + "; make it a track, which is streamed"};
  }
  auto decoder = openDecoder(file);
  if (!decoder) return decoder.failure();

  const FrameRange loop = loops ? info->loop : FrameRange{};
  const Channels channels = decodeWithMargins(**decoder, loops ? loop.end : format.frames, loop);
  if ((*decoder)->damaged()) info->warnings.emplace_back(kDamageWarning);

  // A loop goes back a margin later than its end, where all that a filter can see on both sides is the loop itself.
  const int oversampling = format.sampleRate <= kHighestDoubledRate ? 2 : 1;
  const ClipLayout layout{
      .fileRate = format.sampleRate,
      .channels = format.channels,
      .oversampling = oversampling,
      .frames = TimelineFrames(loops ? loop.end * oversampling + kClipMargin : format.frames * oversampling),
      .loopLength = TimelineFrames(loop.length() * oversampling)};
  return DecodedClip{layOut(channels, layout), std::move(info->warnings)};
}

}  // namespace segue
