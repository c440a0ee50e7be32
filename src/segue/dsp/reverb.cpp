#include "segue/dsp/reverb.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "segue/base/random.hpp"

namespace segue {
namespace {

constexpr float kTwoPi = 2 * std::numbers::pi_v<float>;

struct DelayRange {
  float shortestMs;
  float longestMs;
};
constexpr std::array<DelayRange, 4> kDelayRanges{{{0.5F, 7}, {0.5F, 20}, {0.5F, 55}, {23, 97}}};

constexpr float kTicksPerSecond = 750;
constexpr float kSecondsToDoubleTheTime = 0.15F;
/// The send is 3 dB down here, and the tail's time is two thirds of that in the bass.
constexpr float kTrebleHertz = 8000;
/// 140 dB down. Once the send and the output have been below it for longer than any path takes, the tail has died.
constexpr float kSilence = 1e-7F;
constexpr float kSecondsUntilIdle = 0.2F;

bool isHeard(float left, float right) { return std::max(std::abs(left), std::abs(right)) >= kSilence; }

std::size_t primeFrom(std::size_t number) {
  for (std::size_t factor = 2; factor * factor <= number; ++factor) {
    if (number % factor == 0) return primeFrom(number + 1);
  }
  return number;
}

/// The pole of a low-pass that loses this much at an angle, in radians a frame.
float poleFor(float lossDb, float angle) {
  const float depth = (std::pow(10.0F, lossDb / 10) - 1) / (2 - 2 * std::cos(angle));
  return 2 * depth / (1 + 2 * depth + std::sqrt(1 + 4 * depth));
}

}  // namespace

Reverb::Reverb(int sampleRate)
    : sampleRate_(static_cast<float>(sampleRate)),
      tickFrames_(std::min(static_cast<std::size_t>(sampleRate_ / kTicksPerSecond), kLongestTick)) {
  // Each delay has its own sixteenth of its stage's range, and a place in it and a sign that follow no pattern.
  Random random(1, "room");
  for (std::size_t stage = 0; stage < stages_.size(); ++stage) {
    const DelayRange range = kDelayRanges[stage];
    for (std::size_t signal = 0; signal < kSignals; ++signal) {
      const std::size_t sixteenth = signal * (2 * stage + 3) % kSignals;
      const float share = (static_cast<float>(sixteenth) + random.between(0, 1)) / kSignals;
      const float milliseconds = range.shortestMs + share * (range.longestMs - range.shortestMs);
      const auto frames = static_cast<std::size_t>(milliseconds * sampleRate_ / 1000);
      Delay& delay = stages_[stage][signal];
      // Repeats whose lengths shared a factor would pile up on the same frames.
      delay.samples.resize(stage + 1 == stages_.size() ? primeFrom(frames) : frames);
      delay.gain = random.between(-1, 1);
    }
  }
  for (LowPass& filter : sendFilters_) filter.pole = std::exp(-kTwoPi * kTrebleHertz / sampleRate_);
  setGains();
}

void Reverb::setSeconds(float seconds) {
  targetSeconds_ = seconds > kShortestSeconds ? std::min(seconds, kLongestSeconds) : kShortestSeconds;
  if (isIdle() && seconds_ != targetSeconds_) {
    seconds_ = targetSeconds_;
    setGains();
  }
}

void Reverb::setGains() {
  const auto secondsOf = [this](const Delay& delay) { return static_cast<float>(delay.samples.size()) / sampleRate_; };
  float energyOut = 1;
  for (Stage& stage : stages_) {
    float energyKept = 0;
    for (Delay& delay : stage) {
      const float gain = std::pow(10.0F, -3 * secondsOf(delay) / seconds_);
      energyKept += gain * gain / kSignals;
      delay.gain = std::copysign(gain, delay.gain);
    }
    energyOut *= &stage == &stages_.back() ? 1 / (1 - energyKept) : energyKept;
  }
  sendGain_ = 1 / std::sqrt(energyOut);

  // As in air, the loss grows with the square of the frequency. A steeper one in a short room would reach the middle.
  const float hertz = std::min(kTrebleHertz, sampleRate_ / 4);
  const float lossDbPerSecond = 30 / std::max(seconds_, 1.0F) * (hertz / kTrebleHertz) * (hertz / kTrebleHertz);
  for (std::size_t signal = 0; signal < kSignals; ++signal) {
    damping_[signal].pole = poleFor(lossDbPerSecond * secondsOf(stages_.back()[signal]), kTwoPi * hertz / sampleRate_);
  }
}

void Reverb::clear() {
  if (isIdle()) return;
  for (Stage& stage : stages_) {
    for (Delay& delay : stage) std::ranges::fill(delay.samples, 0.0F);
  }
  for (LowPass& filter : sendFilters_) filter.last = 0;
  for (LowPass& filter : damping_) filter.last = 0;
  framesIntoTick_ = 0;
  ticksUntilIdle_ = 0;
  setSeconds(targetSeconds_);
}

void Reverb::process(const float* sendLeft, const float* sendRight, float* left, float* right, std::size_t frames) {
  for (std::size_t done = 0; done < frames;) {
    if (isIdle() && !isHeard(sendLeft[done], sendRight[done])) {
      ++done;
      continue;
    }
    const std::size_t count = std::min(frames - done, tickFrames_ - framesIntoTick_);
    takeIn(sendLeft + done, sendRight + done, count);
    repeat(count);
    giveOut(left + done, right + done, count);
    done += count;
    framesIntoTick_ += count;
    if (framesIntoTick_ == tickFrames_) endTick();
  }
}

void Reverb::takeIn(const float* sendLeft, const float* sendRight, std::size_t frames) {
  bool heard = false;
  for (std::size_t i = 0; i < frames; ++i) {
    heard |= isHeard(sendLeft[i], sendRight[i]);
    signals_[0][i] = sendFilters_[0].next(sendLeft[i] * sendGain_);
    signals_[1][i] = sendFilters_[1].next(sendRight[i] * sendGain_);
    // A filter that is left to die away ends in denormal numbers, which are slow.
    for (LowPass& filter : sendFilters_) filter.last = std::abs(filter.last) < 1e-15F ? 0 : filter.last;
  }
  if (heard) stayAwake();
  for (std::size_t signal = 2; signal < kSignals; ++signal) signals_[signal] = signals_[signal % 2];
  for (std::size_t stage = 0; stage + 1 < stages_.size(); ++stage) {
    for (std::size_t signal = 0; signal < kSignals; ++signal) {
      stages_[stage][signal].exchange(signals_[signal].data(), frames);
    }
    mix(signals_, frames);
  }
}

void Reverb::repeat(std::size_t frames) {
  Stage& stage = stages_.back();
  for (std::size_t signal = 0; signal < kSignals; ++signal) stage[signal].peek(repeats_[signal].data(), frames);
  // Frame by frame, since each filter waits for its own last result and not for the others'.
  for (std::size_t i = 0; i < frames; ++i) {
    for (std::size_t signal = 0; signal < kSignals; ++signal) {
      repeats_[signal][i] = damping_[signal].next(repeats_[signal][i]);
    }
  }
  mix(repeats_, frames);
  for (std::size_t signal = 0; signal < kSignals; ++signal) {
    for (std::size_t i = 0; i < frames; ++i) repeats_[signal][i] = signals_[signal][i] += repeats_[signal][i];
    stage[signal].exchange(repeats_[signal].data(), frames);
  }
}

// One signal alone would have an echo of itself at its own delay. Each ear takes them all, with different signs.
void Reverb::giveOut(float* left, float* right, std::size_t frames) {
  for (std::size_t signal = 2; signal < kSignals; ++signal) {
    for (std::size_t i = 0; i < frames; ++i) signals_[signal % 2][i] += signals_[signal][i];
  }
  bool heard = false;
  for (std::size_t i = 0; i < frames; ++i) {
    const float sum = (signals_[0][i] + signals_[1][i]) / 4;
    const float difference = (signals_[0][i] - signals_[1][i]) / 4;
    heard |= isHeard(sum, difference);
    left[i] += sum;
    right[i] += difference;
  }
  if (heard) stayAwake();
}

void Reverb::stayAwake() { ticksUntilIdle_ = static_cast<std::size_t>(kSecondsUntilIdle * sampleRate_) / tickFrames_; }

void Reverb::endTick() {
  framesIntoTick_ = 0;
  if (ticksUntilIdle_ == 1) return clear();
  --ticksUntilIdle_;
  if (seconds_ == targetSeconds_) return;
  const float ratio = std::pow(2.0F, static_cast<float>(tickFrames_) / sampleRate_ / kSecondsToDoubleTheTime);
  seconds_ = std::clamp(targetSeconds_, seconds_ / ratio, seconds_ * ratio);
  setGains();
}

// A Hadamard matrix of 16, as two rounds of matrices of 4.
void Reverb::mix(Signals& signals, std::size_t frames) {
  for (const std::size_t apart : {1U, 4U}) {
    for (std::size_t group = 0; group < 4; ++group) {
      const std::size_t first = group * 4 / apart;
      auto& a = signals[first];
      auto& b = signals[first + apart];
      auto& c = signals[first + 2 * apart];
      auto& d = signals[first + 3 * apart];
      for (std::size_t i = 0; i < frames; ++i) {
        const float half = (a[i] + b[i] + c[i] + d[i]) / 2;
        a[i] -= half;
        b[i] -= half;
        c[i] -= half;
        d[i] -= half;
      }
    }
  }
}

void Reverb::Delay::peek(float* out, std::size_t frames) const {
  const std::size_t beforeWrap = std::min(frames, samples.size() - oldest);
  std::copy_n(samples.data(), frames - beforeWrap, std::copy_n(samples.data() + oldest, beforeWrap, out));
}

void Reverb::Delay::exchange(float* signal, std::size_t frames) {
  while (frames > 0) {
    const std::size_t count = std::min(frames, samples.size() - oldest);
    float* stored = samples.data() + oldest;
    const float scale = gain;
    for (std::size_t i = 0; i < count; ++i) signal[i] = std::exchange(stored[i], signal[i] * scale);
    oldest = oldest + count == samples.size() ? 0 : oldest + count;
    signal += count;
    frames -= count;
  }
}

}  // namespace segue
