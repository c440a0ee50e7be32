#include "segue/engine/fade.hpp"

#include <algorithm>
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

void Fade::start(bool open, Frames frames) {
  const float startLevel = level();
  startPower_ = startLevel * startLevel;
  open_ = open;
  framesLeft_ = startLevel == (open ? 1.0F : 0.0F) ? 0 : frames;
  sharePerFrame_ = frames > 0 ? 1.0 / static_cast<double>(frames) : 0;
}

void Fade::advance(Frames frames) { framesLeft_ = std::max<Frames>(framesLeft_ - frames, 0); }

void Fade::applyTo(float* samples, std::size_t frames) const {
  if (open_ && !isMoving()) return;
  for (std::size_t i = 0; i < frames; ++i) samples[i] *= levelAfter(static_cast<Frames>(i));
}

float Fade::levelAfter(Frames frames) const {
  if (frames >= framesLeft_) return open_ ? 1 : 0;
  const double shareLeft = static_cast<double>(framesLeft_ - frames) * sharePerFrame_;
  const float leaving = quarterSine(shareLeft);
  const float arriving = open_ ? quarterSine(1 - shareLeft) : 0;
  return std::sqrt(startPower_ * leaving * leaving + arriving * arriving);
}

}  // namespace segue
