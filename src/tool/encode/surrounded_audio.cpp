#include "tool/encode/surrounded_audio.hpp"

#include <algorithm>

#include "tool/check/measures.hpp"
#include "tool/encode/encoder.hpp"
#include "tool/encode/prediction.hpp"

namespace segue::tool {
namespace {

/// At a low rate, an encoder's blocks are longer than `kSurroundingSeconds`.
constexpr Frames kFewestFrames = 8192;

void reverse(Samples& samples) {
  for (std::vector<float>& side : samples) std::ranges::reverse(side);
}

/// Up to `most` frames on one side of a place, the nearest first.
Samples readAwayFrom(const Adjoining& place, Frames most, bool backwards) {
  const Frames length = place.decoder->format().frames;
  const Frames frame = std::min(place.frame, length);
  const Frames count = std::min(most, backwards ? frame : length - frame);
  Samples samples;
  place.decoder->seek(backwards ? frame - count : frame);
  readStereo(*place.decoder, count, samples);
  if (backwards) reverse(samples);
  return samples;
}

/// What lies beyond one end of a file, the nearest first.
Samples findBeyond(Decoder& decoder, const std::vector<Adjoining>& candidates, bool isStart) {
  const AudioFormat format = decoder.format();
  const Frames wanted = std::max(kFewestFrames, framesIn(1000 * kSurroundingSeconds, format.sampleRate));
  Samples own = readAwayFrom({&decoder, isStart ? 0 : format.frames}, kFewestFrames, /*backwards=*/!isStart);
  reverse(own);
  Samples beyond;
  for (const Adjoining& candidate : candidates) {
    beyond = readAwayFrom(candidate, wanted, /*backwards=*/isStart);
    if (!findClickBetween(own, beyond)) break;
    beyond = {};
  }
  for (std::size_t side = 0; side < own.size(); ++side) {
    std::vector<float>& all = own[side];
    const auto ownFrames = static_cast<std::ptrdiff_t>(all.size());
    all.insert(all.end(), beyond[side].begin(), beyond[side].end());
    extendByPrediction(all, static_cast<std::size_t>(ownFrames + wanted));
    beyond[side].assign(all.begin() + ownFrames, all.end());
  }
  return beyond;
}

/// Copies as much of `part`, whose first frame is `partStart`, as lies within `frames`.
void copyOverlap(const Samples& part, Frames partStart, FrameRange frames, Samples& into) {
  const Frames start = std::max(frames.start, partStart);
  const Frames end = std::min(frames.end, partStart + static_cast<Frames>(part[0].size()));
  for (std::size_t side = 0; side < part.size() && start < end; ++side) {
    std::copy_n(part[side].begin() + (start - partStart), end - start, into[side].begin() + (start - frames.start));
  }
}

}  // namespace

void SurroundedAudio::surround(const std::vector<Adjoining>& before, const std::vector<Adjoining>& after) {
  before_ = findBeyond(decoder_, before, /*isStart=*/true);
  reverse(before_);
  after_ = findBeyond(decoder_, after, /*isStart=*/false);
}

Samples SurroundedAudio::read(FrameRange frames) {
  Samples samples;
  for (std::vector<float>& side : samples) side.resize(static_cast<std::size_t>(frames.length()));
  const Frames start = std::max<Frames>(frames.start, 0);
  copyOverlap(before_, -static_cast<Frames>(before_[0].size()), frames, samples);
  copyOverlap(readAwayFrom({&decoder_, start}, std::max<Frames>(frames.end - start, 0), /*backwards=*/false), start,
              frames, samples);
  copyOverlap(after_, decoder_.format().frames, frames, samples);
  return samples;
}

}  // namespace segue::tool
