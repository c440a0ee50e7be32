// A state-variable filter with trapezoidal integrators. Unlike a biquad, it is stable however its frequency moves.
#include "segue/dsp/gliding_filter.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace segue {
namespace {

/// The flattest pass band, with no peak.
constexpr float kDamping = std::numbers::sqrt2_v<float>;
constexpr float kLowestHertz = 1;
/// Any nearer to half the rate, the integrators hold far more than comes out, and a quick glide would release it.
constexpr float kHighestShareOfRate = 0.46F;
constexpr float kOpenLowPassHertz = 22000;
constexpr float kOpenHighPassHertz = 10;
/// After each tick, an integrator that is below `kNegligible` is emptied, before its numbers are denormal and slow.
constexpr std::size_t kTickFrames = 32;
constexpr float kNegligible = 1e-15F;

}  // namespace

/// For each frame of a tick.
struct GlidingFilter::Weights {
  using Row = std::array<float, kTickFrames>;

  // With g = tan(pi * hertz / rate), these are g * (g + kDamping), g and g * g, each over half of 1 + the first.
  Row bandLoss;
  Row across;
  Row driveToLow;
  Row wet;  ///< The filtered sound's share of the output.
};

GlidingFilter::GlidingFilter(Kind kind, int sampleRate)
    : kind_(kind),
      sampleRate_(static_cast<float>(sampleRate)),
      fadeFrames_(static_cast<int>(framesIn(kShortestGlideMs, sampleRate))) {
  settle();
}

void GlidingFilter::aimAt(float hertz, OutputFrames frames) {
  const bool isOn = hertz > 0 && (kind_ == Kind::highPass || hertz < sampleRate_ / 2);
  const float target = isOn ? std::clamp(hertz, kLowestHertz, kHighestShareOfRate * sampleRate_) : kOff;
  if (target == target_) return;
  target_ = target;
  framesLeft_ = std::max<Frames>(frames.count(), fadeFrames_);
  ratioPerFrame_ = std::pow(lastHertz() / hertz_, 1 / static_cast<double>(framesLeft_));
}

void GlidingFilter::settle() {
  framesLeft_ = 0;
  hertz_ = lastHertz();
  framesFadedIn_ = target_ == kOff ? 0 : fadeFrames_;
  band_ = {};
  low_ = {};
  framesIntoTick_ = 0;
}

double GlidingFilter::lastHertz() const {
  if (target_ != kOff) return target_;
  return kind_ == Kind::lowPass ? std::min(kOpenLowPassHertz, kHighestShareOfRate * sampleRate_) : kOpenHighPassHertz;
}

void GlidingFilter::process(float* left, float* right, std::size_t frames) {
  for (std::size_t done = 0; done < frames && isInUse();) {
    const bool isGliding = framesLeft_ > 0;
    std::size_t count = std::min(frames - done, kTickFrames - framesIntoTick_);
    if (isGliding) count = static_cast<std::size_t>(std::min(static_cast<Frames>(count), framesLeft_));
    Weights weights;  // NOLINT(*-member-init): only those that are written are read.
    glide(weights, isGliding ? static_cast<int>(count) : 1);
    filter(weights, isGliding ? 1 : 0, left + done, right + done, count);
    done += count;
    framesIntoTick_ = (framesIntoTick_ + count) % kTickFrames;
    if (framesIntoTick_ == 0) {
      for (Sides* integrator : {&band_, &low_}) {
        for (float& value : *integrator) value = std::abs(value) < kNegligible ? 0 : value;
      }
    }
    if (!isInUse()) settle();
  }
}

void GlidingFilter::glide(Weights& weights, int frames) {
  Weights::Row angles;  // NOLINT(*-member-init): as the weights.
  const double anglePerHertz = std::numbers::pi / sampleRate_;
  const double ratio = framesLeft_ > 0 ? ratioPerFrame_ : 1;
  double hertz = hertz_;
  for (int i = 0; i < frames; ++i) {
    hertz *= ratio;
    angles[static_cast<std::size_t>(i)] = static_cast<float>(hertz * anglePerHertz);
  }

  // The fade goes up by a frame for each frame, and if the filter is going, down again over the last of the glide.
  const int fullFade = fadeFrames_;
  const int firstFade = framesFadedIn_ + 1;
  const auto framesToGo = static_cast<int>(std::min<Frames>(target_ == kOff ? framesLeft_ : kForever, INT32_MAX));
  const auto fadeAt = [=](int i) { return std::min(std::min(firstFade + i, framesToGo - 1 - i), fullFade); };

  // With the tangent as a Padé fraction, this loop has no call in it, and is vectorised.
  for (int i = 0; i < frames; ++i) {
    const auto index = static_cast<std::size_t>(i);
    const float square = angles[index] * angles[index];
    const float above = angles[index] * (945 + square * (square - 105));
    const float below = 945 + square * (15 * square - 420);
    const float loss = above * (above + kDamping * below);
    const float scale = 2 / (below * below + loss);
    weights.bandLoss[index] = loss * scale;
    weights.across[index] = above * below * scale;
    weights.driveToLow[index] = above * above * scale;
    const float fade = static_cast<float>(fadeAt(i)) / static_cast<float>(fullFade);
    weights.wet[index] = fade * fade * (3 - 2 * fade);  // It has no corner at either end.
  }

  framesFadedIn_ = fadeAt(frames - 1);
  framesLeft_ -= std::min<Frames>(frames, framesLeft_);
  hertz_ = framesLeft_ > 0 ? hertz : lastHertz();
}

void GlidingFilter::filter(const Weights& weights, std::size_t stride, float* left, float* right, std::size_t frames) {
  const bool isLowPass = kind_ == Kind::lowPass;
  Sides band = band_;
  Sides low = low_;
  for (std::size_t i = 0, index = 0; i < frames; ++i, index += stride) {
    const float bandLoss = weights.bandLoss[index];
    const float across = weights.across[index];
    const float driveToLow = weights.driveToLow[index];
    const float wet = weights.wet[index];
    const auto next = [&](float sample, float& ownBand, float& ownLow) {
      const float drive = sample - ownLow;
      const float bandStep = across * drive - bandLoss * ownBand;
      const float lowStep = across * ownBand + driveToLow * drive;
      // Each integrator's output is halfway through its step.
      const float lowOut = ownLow + lowStep / 2;
      const float removed = isLowPass ? sample - lowOut : lowOut + kDamping * (ownBand + bandStep / 2);
      ownBand += bandStep;
      ownLow += lowStep;
      return sample - wet * removed;
    };
    left[i] = next(left[i], band[0], low[0]);
    right[i] = next(right[i], band[1], low[1]);
  }
  band_ = band;
  low_ = low;
}

}  // namespace segue
