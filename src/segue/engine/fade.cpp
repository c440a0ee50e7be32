#include "segue/engine/fade.hpp"

#include <cmath>
#include <numbers>

namespace segue {
namespace {

/// sin(share * pi / 2) within 1e-7, by its series: quicker than the library's, and the same on every platform.
float quarterSine(double share) {
  const auto x = static_cast<float>(share * std::numbers::pi / 2);
  float sum = 1;
  for (const float factor : {1 / 110.0F, 1 / 72.0F, 1 / 42.0F, 1 / 20.0F, 1 / 6.0F}) sum = 1 - x * x * factor * sum;
  return x * sum;
}

}  // namespace

void Fade::start(bool open, OutputFrames frames, FadeCurve curve) {
  startLevel_ = level();
  curve_ = curve;
  open_ = open;
  framesLeft_ = startLevel_ == (open ? 1.0F : 0.0F) ? OutputFrames() : frames;
  sharePerFrame_ = frames.isZero() ? 0 : 1.0 / frames.asDouble();
}

void Fade::applyTo(float* samples, std::size_t frames) const {
  if (open_ && !isMoving()) return;
  for (std::size_t i = 0; i < frames; ++i) samples[i] *= levelAfter(OutputFrames(static_cast<Frames>(i)));
}

float Fade::levelAfter(OutputFrames frames) const {
  if (frames >= framesLeft_) return open_ ? 1 : 0;
  const double shareLeft = (framesLeft_ - frames).asDouble() * sharePerFrame_;
  if (curve_ == FadeCurve::linear) return static_cast<float>(startLevel_ * shareLeft + (open_ ? 1 - shareLeft : 0));
  const float leaving = quarterSine(shareLeft);
  const float arriving = open_ ? quarterSine(1 - shareLeft) : 0;
  return std::sqrt(startLevel_ * startLevel_ * leaving * leaving + arriving * arriving);
}

}  // namespace segue
