#include "segue/engine/effect_voices.hpp"

#include <algorithm>

namespace segue {
namespace {

constexpr float kStolenFadeMs = 5;
/// A stolen voice fades out beside its successor.
constexpr std::size_t kMaxVoicesWithStopping = 2 * kMaxVoices;

}  // namespace

EffectVoices::EffectVoices(int sampleRate, Reporter& reporter)
    : sampleRate_(sampleRate), reporter_(reporter), resampler_(sampleRate) {
  voices_.reserve(kMaxVoicesWithStopping);
}

void EffectVoices::obey(const EffectCommand& command, const Clip* clip) {
  if (command.verb == EffectVerb::start) {
    start(command, *clip);
    return;
  }
  const auto voice = std::ranges::find(voices_, command.voice, [](const Voice& each) { return each.settings.voice; });
  if (voice == voices_.end()) return;
  if (command.verb == EffectVerb::adjust) {
    adjust(*voice, command);
  } else {
    stop(*voice, command.fadeMs);
  }
}

void EffectVoices::start(const EffectCommand& command, const Clip& clip) {
  makeRoomFor(command);
  voices_.push_back({.settings = command, .clip = &clip, .playhead = {}});
  adjust(voices_.back(), command);
  reporter_.report(ReportKind::voiceStarted, command.voice);
}

void EffectVoices::makeRoomFor(const EffectCommand& command) {
  const auto isLive = [](const Voice& voice) { return !voice.stopping; };
  const auto isSibling = [&](const Voice& voice) { return isLive(voice) && voice.settings.group == command.group; };
  if (static_cast<std::size_t>(std::ranges::count_if(voices_, isSibling)) >= std::max(command.maxVoices, 1U)) {
    stop(*std::ranges::find_if(voices_, isSibling), kStolenFadeMs);
  } else if (static_cast<std::size_t>(std::ranges::count_if(voices_, isLive)) >= kMaxVoices) {
    // Ambience is the oldest of all, and would be missed most.
    const auto oneShot =
        std::ranges::find_if(voices_, [&](const Voice& voice) { return isLive(voice) && !voice.loops(); });
    stop(oneShot != voices_.end() ? *oneShot : *std::ranges::find_if(voices_, isLive), kStolenFadeMs);
  }
  if (voices_.size() < kMaxVoicesWithStopping) return;
  const auto quietest = std::ranges::min_element(voices_, {}, [](const Voice& voice) {
    return voice.stopping ? voice.left.value() + voice.right.value() : HUGE_VALF;
  });
  reporter_.report(ReportKind::voiceEnded, quietest->settings.voice);
  voices_.erase(quietest);
}

void EffectVoices::adjust(Voice& voice, const EffectCommand& command) {
  voice.settings.gain = command.gain;
  voice.settings.pan = command.pan;
  voice.playhead.setStep(resampler_.stepFor(*voice.clip, command.pitch));
  if (!isHeld(voice)) rampToSettings(voice, kVolumeRampMs);
}

void EffectVoices::stop(Voice& voice, float fadeMs) {
  const bool isSilent = !voice.begun || (isHeld(voice) && voice.left.framesLeft() == 0);
  const Frames frames = isSilent ? 0 : framesIn(fadeMs, sampleRate_);
  if (voice.stopping && frames >= voice.left.framesLeft()) return;
  voice.stopping = true;
  voice.left.restart(0, frames);
  voice.right.restart(0, frames);
}

void EffectVoices::setPaused(bool paused) {
  if (paused == paused_) return;
  paused_ = paused;
  for (Voice& voice : voices_) {
    if (voice.settings.pausesWithGame) rampToSettings(voice, kHoldFadeMs);
  }
}

void EffectVoices::rampToSettings(Voice& voice, float rampMs) {
  if (voice.stopping) return;
  const float gain = isHeld(voice) ? 0 : voice.settings.gain;
  const Frames frames = voice.begun ? framesIn(rampMs, sampleRate_) : 0;
  // Panning only turns one side down, so that the middle is full level in both.
  voice.left.restart(gain * std::min(1.0F, 1 - voice.settings.pan), frames);
  voice.right.restart(gain * std::min(1.0F, 1 + voice.settings.pan), frames);
}

bool EffectVoices::ducks(const Voice& voice) const {
  return voice.settings.duckGain < 1 && !voice.stopping && !isHeld(voice);
}

float EffectVoices::duckGain() const {
  float gain = 1;
  for (const Voice& voice : voices_) {
    if (ducks(voice)) gain = std::min(gain, voice.settings.duckGain);
  }
  return gain;
}

Frames EffectVoices::steadyFrames() const {
  Frames frames = kForever;
  for (const Voice& voice : voices_) {
    if (ducks(voice) && !voice.loops()) frames = std::min(frames, voice.framesUntilEnd());
  }
  return frames;
}

unsigned EffectVoices::busesInUse() const {
  unsigned buses = 0;
  for (const Voice& voice : voices_) buses |= 1U << voice.settings.bus;
  return buses;
}

void EffectVoices::render(std::size_t bus, Block& out, Frames frames) {
  for (Voice& voice : voices_) {
    if (voice.settings.bus != bus) continue;
    const bool endsWithRamp = voice.stopping || isHeld(voice);
    render(voice, out, endsWithRamp ? std::min(frames, voice.left.framesLeft()) : frames);
  }
}

void EffectVoices::render(Voice& voice, Block& out, Frames frames) {
  const ClipLayout& layout = voice.clip->layout;
  Frames done = 0;
  while (done < frames && voice.playhead.whole() < layout.frames) {
    const Frames count = std::min(frames - done, voice.framesUntilEnd());
    resampler_.read(*voice.clip, voice.playhead, scratch_, static_cast<std::size_t>(done),
                    static_cast<std::size_t>(count));
    voice.playhead.advance(count);
    while (voice.loops() && voice.playhead.whole() >= layout.frames) voice.playhead.moveBy(-layout.loopLength);
    done += count;
  }
  if (done == 0) return;

  const auto count = static_cast<std::size_t>(done);
  scratch_.clear(count, count);
  const SpanSamples& right = layout.channels == 2 ? scratch_.right : scratch_.left;
  kernels_.addScaled(scratch_.left.data(), voice.left.line(), out.left.data(), count);
  kernels_.addScaled(right.data(), voice.right.line(), out.right.data(), count);
  voice.left.advance(done);
  voice.right.advance(done);
  voice.begun = true;
}

void EffectVoices::removeEnded() {
  std::erase_if(voices_, [this](const Voice& voice) {
    const bool ended =
        voice.playhead.whole() >= voice.clip->layout.frames || (voice.stopping && voice.left.framesLeft() == 0);
    if (ended) reporter_.report(ReportKind::voiceEnded, voice.settings.voice);
    return ended;
  });
}

}  // namespace segue
