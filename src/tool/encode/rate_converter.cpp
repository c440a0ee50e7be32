#include "tool/encode/rate_converter.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "segue/decode/upsampler.hpp"
#include "segue/dsp/kernels.hpp"

namespace segue::tool {
namespace {

/// Over fewer frames than this, a stretch of one frame could be heard.
constexpr Frames kShortestStretchFrames = 1024;

FixedFrames toFixed(double frames) { return static_cast<FixedFrames>(std::llround(std::ldexp(frames, kFractionBits))); }

}  // namespace

RateConverter::RateConverter(SurroundedAudio& source, int fromRate, int toRate, const std::vector<Frames>& seams)
    : source_(source),
      step_(static_cast<double>(fromRate) / toRate),
      table_(SincTable::forMusic(stepBetween(fromRate, toRate))) {
  for (const Frames seam : seams) {
    const Frames frame = framesAtRate(seam, fromRate, toRate);
    const auto nearest = sourceFramesBySeam_.upper_bound(frame - kShortestStretchFrames);
    if (nearest == sourceFramesBySeam_.end() || nearest->first >= frame + kShortestStretchFrames) {
      sourceFramesBySeam_[frame] = seam;
    }
  }
  if (seams.empty()) sourceFramesBySeam_[0] = 0;
}

Samples RateConverter::read(FrameRange frames) {
  if (step_ == 1) return source_.read(frames);
  Samples samples;
  for (Frames start = frames.start; start < frames.end;) {
    const auto seam = sourceFramesBySeam_.upper_bound(start);
    const Frames end = seam != sourceFramesBySeam_.end() ? std::min(seam->first, frames.end) : frames.end;
    append({start, end}, samples);
    start = end;
  }
  return samples;
}

double RateConverter::sourcePlaceOf(Frames frame) const {
  const auto next = sourceFramesBySeam_.upper_bound(frame);
  const auto [seam, sourceFrame] = *(next == sourceFramesBySeam_.begin() ? next : std::prev(next));
  const bool isBetween = next != sourceFramesBySeam_.begin() && next != sourceFramesBySeam_.end();
  const double step =
      isBetween ? static_cast<double>(next->second - sourceFrame) / static_cast<double>(next->first - seam) : step_;
  return static_cast<double>(sourceFrame) + static_cast<double>(frame - seam) * step;
}

void RateConverter::append(FrameRange frames, Samples& samples) {
  const double first = sourcePlaceOf(frames.start);
  const double step = (sourcePlaceOf(frames.end) - first) / static_cast<double>(frames.length());
  const auto count = static_cast<std::size_t>(frames.length());
  const Frames windowStart = static_cast<Frames>(std::floor(first)) - table_.framesBefore();
  const auto windowFrames = static_cast<Frames>(static_cast<double>(count + kBatchFrames) * step) + table_.taps() + 2;
  const Samples window = source_.read({windowStart, windowStart + windowFrames});

  const std::size_t filled = samples[0].size();
  for (std::vector<float>& side : samples) side.resize(filled + count + kBatchFrames);
  fastestKernels().resample(table_, window[0].data(), window[1].data(),
                            toFixed(first - static_cast<double>(windowStart)), toFixed(step),
                            samples[0].data() + filled, samples[1].data() + filled, count);
  for (std::vector<float>& side : samples) side.resize(filled + count);
}

}  // namespace segue::tool
