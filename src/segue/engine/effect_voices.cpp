#include "segue/engine/effect_voices.hpp"

#include <algorithm>
#include <utility>

namespace segue {
namespace {

constexpr float kStolenFadeMs = 5;
/// A stolen voice fades out beside its successor.
constexpr std::size_t kMaxVoicesWithStopping = 2 * kMaxVoices;

}  // namespace

EffectVoices::EffectVoices(int sampleRate, Reporter& reporter)
    : sampleRate_(sampleRate), reporter_(reporter), resampler_(sampleRate) {
  voices_.reserve(kMaxVoicesWithStopping);
  speeds_.fill(1);
}

void EffectVoices::start(SharedVoice& shared) {
  if (!makeRoomFor(shared.spec)) return reporter_.send(Report::ofEnd(shared.spec.id, FinishReason::dropped));
  voices_.push_back(
      {.shared = &shared, .spec = shared.spec, .layout = shared.clip ? shared.clip->layout : shared.stream->layout()});
  shared.controls.refresh();
  applyControls(voices_.back());
  reporter_.send(Report::about(shared.spec.id, ReportKind::voiceStarted));
}

bool EffectVoices::makeRoomFor(const VoiceSpec& spec) {
  const auto isLive = [](const Voice& voice) { return !voice.stopping; };
  for (std::size_t index = 0; index < spec.limits.size(); ++index) {
    const VoiceLimit& limit = spec.limits[index];
    const auto counts = [&](const Voice& voice) {
      return isLive(voice) && voice.spec.limits[index].kind == limit.kind;
    };
    if (limit.kind == 0 || std::cmp_less(std::ranges::count_if(voices_, counts), limit.maxVoices)) continue;
    if (limit.steal == Steal::none) return false;
    // Of equals this gives the first, which is the oldest.
    steal(*std::ranges::min_element(voices_, {}, [&](const Voice& voice) {
      if (!counts(voice)) return HUGE_VALF;
      return limit.steal == Steal::quietest ? voice.shared->controls.value().gain : 0;
    }));
  }
  if (static_cast<std::size_t>(std::ranges::count_if(voices_, isLive)) >= kMaxVoices) {
    // A loop is spared if possible: it is likely to be the oldest of all, and would be missed most.
    const auto oneShot =
        std::ranges::find_if(voices_, [&](const Voice& voice) { return isLive(voice) && !voice.loops(); });
    steal(oneShot != voices_.end() ? *oneShot : *std::ranges::find_if(voices_, isLive));
  }
  if (voices_.size() < kMaxVoicesWithStopping) return true;
  const auto quietest = std::ranges::min_element(voices_, {}, [](const Voice& voice) {
    return voice.stopping ? voice.left.value() + voice.right.value() : HUGE_VALF;
  });
  reportEnd(*quietest);
  voices_.erase(quietest);
  return true;
}

void EffectVoices::steal(Voice& voice) {
  voice.isStolen = true;
  stop(voice, kStolenFadeMs);
}

void EffectVoices::followControls() {
  for (Voice& voice : voices_) {
    if (voice.shared->controls.refresh()) applyControls(voice);
  }
}

void EffectVoices::setSpeed(BusSlot bus, float speed) {
  if (std::exchange(speeds_[indexOf(bus)], speed) == speed) return;
  for (Voice& voice : voices_) {
    if (voice.spec.bus == bus) applyPitch(voice);
  }
}

void EffectVoices::applyPitch(Voice& voice) const {
  voice.playhead.setStep(
      resampler_.stepFor(voice.layout, voice.shared->controls.value().pitch * speedOf(voice.spec.bus)));
}

void EffectVoices::applyControls(Voice& voice) {
  const VoiceControls& controls = voice.shared->controls.value();
  applyPitch(voice);
  if (!isHeld(voice)) rampToControls(voice, kVolumeRampMs);
  if (controls.isStopped) stop(voice, controls.stopFadeMs);
}

void EffectVoices::stop(Voice& voice, float fadeMs) {
  const bool isSilent = !voice.begun || (isHeld(voice) && !voice.left.isMoving());
  const OutputFrames frames = outputFramesIn(isSilent ? 0 : fadeMs, sampleRate_);
  if (voice.stopping && frames >= voice.left.framesLeft()) return;
  voice.stopping = true;
  voice.left.restart(0, frames);
  voice.right.restart(0, frames);
}

void EffectVoices::setPaused(bool paused) {
  if (paused == paused_) return;
  paused_ = paused;
  for (Voice& voice : voices_) {
    if (voice.spec.pausesWithGame) rampToControls(voice, kHoldFadeMs);
  }
}

void EffectVoices::rampToControls(Voice& voice, float rampMs) {
  if (voice.stopping) return;
  const VoiceControls& controls = voice.shared->controls.value();
  const float gain = isHeld(voice) ? 0 : controls.gain;
  const OutputFrames frames = outputFramesIn(voice.begun ? rampMs : 0, sampleRate_);
  // Panning only turns one side down, so that the middle is full level in both.
  voice.left.restart(gain * std::min(1.0F, 1 - controls.pan), frames);
  voice.right.restart(gain * std::min(1.0F, 1 + controls.pan), frames);
}

bool EffectVoices::ducks(const Voice& voice) const { return voice.spec.duckGains && !voice.stopping && !isHeld(voice); }

std::array<float, kBusCount> EffectVoices::duckGains() const {
  std::array<float, kBusCount> gains{};
  gains.fill(1);
  for (const Voice& voice : voices_) {
    if (ducks(voice)) std::ranges::transform(gains, *voice.spec.duckGains, gains.begin(), std::ranges::min);
  }
  return gains;
}

OutputFrames EffectVoices::steadyFrames() const {
  OutputFrames frames = OutputFrames::forever();
  for (const Voice& voice : voices_) {
    if (ducks(voice)) frames = std::min(frames, voice.framesUntilEnd());
  }
  return frames;
}

std::bitset<kBusCount> EffectVoices::busesInUse() const {
  std::bitset<kBusCount> buses;
  for (const Voice& voice : voices_) buses[indexOf(voice.spec.bus)] = true;
  return buses;
}

void EffectVoices::render(BusSlot bus, Block& out, OutputFrames frames) {
  for (Voice& voice : voices_) {
    if (voice.spec.bus != bus) continue;
    const bool endsWithRamp = voice.stopping || isHeld(voice);
    const OutputFrames heard = endsWithRamp ? std::min(frames, voice.left.framesLeft()) : frames;
    voice.framesSinceEnd = frames - std::min(heard, voice.framesUntilEnd());
    render(voice, out, heard);
  }
}

/// It has all that the voice needs for its next `frames`.
const Clip& EffectVoices::clipFor(const Voice& voice, OutputFrames frames) {
  if (voice.shared->clip) return *voice.shared->clip;
  return voice.shared->stream->decodeUpTo(ClipResampler::framesNeeded(voice.playhead, frames).end);
}

void EffectVoices::render(Voice& voice, Block& out, OutputFrames frames) {
  frames = std::min(frames, voice.framesUntilEnd());
  OutputFrames done;
  while (done < frames) {
    const OutputFrames count = std::min(frames - done, ClipResampler::longestRead(voice.playhead));
    resampler_.read(clipFor(voice, count), voice.playhead, scratch_, done.asSize(), count);
    voice.playhead.advance(count);
    done += count;
  }
  if (done.isZero()) return;

  const auto count = done.asSize();
  scratch_.clear(count, count);
  const SpanSamples& right = voice.layout.channels == 2 ? scratch_.right : scratch_.left;
  kernels_.addScaled(scratch_.left.data(), voice.left.line(), out.left.data(), count);
  kernels_.addScaled(right.data(), voice.right.line(), out.right.data(), count);
  voice.left.advance(done);
  voice.right.advance(done);
  voice.begun = true;
  if (voice.shared->stream && voice.shared->stream->hasMetDamage() && !std::exchange(voice.isDamageReported, true)) {
    reporter_.send(Report::about(voice.spec.id, ReportKind::voiceDamaged));
  }
}

void EffectVoices::reportEnd(const Voice& voice) {
  FinishReason reason = voice.stopping ? FinishReason::stopped : FinishReason::ended;
  if (voice.isStolen) reason = FinishReason::stolen;
  reporter_.send(Report::ofEnd(voice.spec.id, reason), voice.hasEnded() ? voice.framesSinceEnd : OutputFrames());
}

// A voice's end does not end the span. They are reported with their own frames, earliest first.
void EffectVoices::removeEnded() {
  while (true) {
    const auto earliest = std::ranges::max_element(
        voices_, {}, [](const Voice& voice) { return voice.hasEnded() ? voice.framesSinceEnd : OutputFrames(-1); });
    if (earliest == voices_.end() || !earliest->hasEnded()) return;
    reportEnd(*earliest);
    voices_.erase(earliest);
  }
}

}  // namespace segue
