#include "segue/engine/renderer.hpp"

#include <algorithm>

#include "segue/engine/mailboxes.hpp"

namespace segue {
namespace {

constexpr float kDuckAttackMs = 40;
constexpr float kDuckReleaseMs = 300;
/// A meter falls from full scale to nothing in this time.
constexpr float kMeterFallSeconds = 1;

void applyTo(Block& block, const Ramp& gain, std::size_t frames) {
  gain.applyTo(block.left.data(), frames);
  gain.applyTo(block.right.data(), frames);
}

/// Scales the difference between the two sides, and keeps their mean.
void narrow(Block& block, const Ramp& width, std::size_t frames) {
  if (width.framesLeft() == 0 && width.target() == 1) return;
  const GainLine line = width.line();
  for (std::size_t i = 0; i < frames; ++i) {
    // A span may run past the ramp's end, from where the samples must be as if it had never run.
    if (line.at(i) == 1) continue;
    const float mean = (block.left[i] + block.right[i]) / 2;
    const float difference = (block.left[i] - mean) * line.at(i);
    block.left[i] = mean + difference;
    block.right[i] = mean - difference;
  }
}

}  // namespace

Renderer::Renderer(int sampleRate, Mailboxes& mailboxes)
    : sampleRate_(sampleRate),
      mailboxes_(mailboxes),
      reporter_(mailboxes),
      music_(sampleRate, reporter_),
      effects_(sampleRate, reporter_),
      limiter_(sampleRate) {}

Rendered Renderer::render(float* interleavedStereo, std::size_t frames, bool stopsAtNews) {
  readMailboxes();
  std::size_t done = 0;
  while (done < frames) {
    music_.beginSpan(mailboxes_.plan.value());
    if (stopsAtNews && reporter_.hasNews()) break;
    const auto wanted = static_cast<Frames>(std::min<std::size_t>(frames - done, kMaxSpan));
    const Frames span = std::min({wanted, music_.steadyFrames(), effects_.steadyFrames()});
    renderSpan(interleavedStereo + 2 * done, span);
    done += static_cast<std::size_t>(span);
    reporter_.advance(span);
    music_.endSpan();
    effects_.removeEnded();
    if (stopsAtNews && reporter_.hasNews()) break;
  }
  publishStatus();
  return {done, reporter_.takeNews()};
}

// The plan is read last, so that it is never older than an effect that was sent after it.
void Renderer::readMailboxes() {
  QueuedEffect effect;
  for (std::size_t left = mailboxes_.effects.size_approx(); left > 0 && mailboxes_.effects.try_dequeue(effect);
       --left) {
    effects_.obey(effect.command, effect.clip);
  }
  for (Stems* song = nullptr; mailboxes_.songs.try_dequeue(song);) music_.add(*song);
  if (!mailboxes_.plan.refresh()) return;

  const Plan& plan = mailboxes_.plan.value();
  effects_.setPaused(plan.paused);
  // A gain with nothing going through it jumps, so that what starts now has it from its first sample.
  const auto rampFrames = [this](bool sounded) { return sounded ? framesIn(kVolumeRampMs, sampleRate_) : 0; };
  musicBus_.gain.aimAt(plan.gains.music, rampFrames(musicSounded_));
  for (std::size_t bus = 0; bus < effectBuses_.size(); ++bus) {
    effectBuses_[bus].gain.aimAt(plan.gains.effects[bus], rampFrames(((effectBusesSounded_ >> bus) & 1) != 0));
  }
  const Frames masterRampFrames = rampFrames(musicSounded_ || effectBusesSounded_ != 0);
  masterBus_.gain.aimAt(plan.gains.master, masterRampFrames);
  audible_.aimAt(plan.gains.audible, masterRampFrames);
  stereoWidth_.aimAt(plan.gains.stereoWidth, masterRampFrames);
}

void Renderer::renderSpan(float* interleavedStereo, Frames frames) {
  const auto count = static_cast<std::size_t>(frames);
  musicSounded_ = music_.isSounding();
  effectBusesSounded_ = effects_.busesInUse();
  const float duckGain = effects_.duckGain();
  duck_.aimAt(duckGain, framesIn(duckGain < duck_.target() ? kDuckAttackMs : kDuckReleaseMs, sampleRate_));

  if (!musicSounded_ && effectBusesSounded_ == 0 && limiter_.isDrained()) {
    music_.render(mix_, frames);  // Only to count down its waits.
    std::fill_n(interleavedStereo, 2 * count, 0.0F);
    advanceBuses(frames);
    return;
  }

  mix_.clear(0, count);
  music_.render(mix_, frames);
  applyTo(mix_, duck_, count);
  applyTo(mix_, musicBus_.gain, count);
  musicBus_.peak = std::max(musicBus_.peak, mix_.peak(kernels_, count));
  for (std::size_t bus = 0; bus < effectBuses_.size(); ++bus) {
    if (((effectBusesSounded_ >> bus) & 1) == 0) continue;
    busBlock_.clear(0, count);
    effects_.render(bus, busBlock_, frames);
    addToMix(effectBuses_[bus], count);
  }
  applyTo(mix_, masterBus_.gain, count);
  applyTo(mix_, audible_, count);
  narrow(mix_, stereoWidth_, count);
  const float peak = mix_.peak(kernels_, count);
  masterBus_.peak = std::max(masterBus_.peak, std::min(peak, 1.0F));
  limiter_.process(mix_, peak, interleavedStereo, count);
  advanceBuses(frames);
}

void Renderer::addToMix(Bus& bus, std::size_t frames) {
  bus.peak = std::max(bus.peak, std::min(busBlock_.peak(kernels_, frames) * bus.gain.value(), 1.0F));
  kernels_.addScaled(busBlock_.left.data(), bus.gain.line(), mix_.left.data(), frames);
  kernels_.addScaled(busBlock_.right.data(), bus.gain.line(), mix_.right.data(), frames);
}

void Renderer::advanceBuses(Frames frames) {
  const float fall = static_cast<float>(frames) / (kMeterFallSeconds * static_cast<float>(sampleRate_));
  const auto advance = [&](Bus& bus) {
    bus.gain.advance(frames);
    bus.peak = std::max(bus.peak - fall, 0.0F);
  };
  advance(musicBus_);
  advance(masterBus_);
  std::ranges::for_each(effectBuses_, advance);
  duck_.advance(frames);
  audible_.advance(frames);
  stereoWidth_.advance(frames);
}

void Renderer::publishStatus() {
  EngineStatus& status = mailboxes_.status.draft();
  status.frame = reporter_.frame();
  status.planNumber = mailboxes_.plan.value().number;
  music_.describe(status);
  status.voices = static_cast<std::uint32_t>(effects_.count());
  status.duckGain = duck_.value();
  status.limiterGain = limiter_.gain();
  status.masterPeak = masterBus_.peak;
  status.musicPeak = musicBus_.peak;
  std::ranges::transform(effectBuses_, status.effectPeaks.begin(), &Bus::peak);
  mailboxes_.status.publish();
}

}  // namespace segue
