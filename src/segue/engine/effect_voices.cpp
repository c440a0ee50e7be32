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
}

void EffectVoices::start(SharedVoice& shared) {
  makeRoomFor(shared.spec);
  voices_.push_back(
      {.shared = &shared, .spec = shared.spec, .layout = shared.clip ? shared.clip->layout : shared.stream->layout()});
  followControls(voices_.back());
  reporter_.send(Report::about(shared.spec.id, ReportKind::voiceStarted));
}

void EffectVoices::makeRoomFor(const VoiceSpec& spec) {
  const auto isLive = [](const Voice& voice) { return !voice.stopping; };
  const auto isSibling = [&](const Voice& voice) { return isLive(voice) && voice.spec.group == spec.group; };
  if (static_cast<std::size_t>(std::ranges::count_if(voices_, isSibling)) >= std::max(spec.maxVoices, 1U)) {
    stop(*std::ranges::find_if(voices_, isSibling), kStolenFadeMs);
  } else if (static_cast<std::size_t>(std::ranges::count_if(voices_, isLive)) >= kMaxVoices) {
    // A loop is spared if possible: it is likely to be the oldest of all, and would be missed most.
    const auto oneShot =
        std::ranges::find_if(voices_, [&](const Voice& voice) { return isLive(voice) && !voice.loops(); });
    stop(oneShot != voices_.end() ? *oneShot : *std::ranges::find_if(voices_, isLive), kStolenFadeMs);
  }
  if (voices_.size() < kMaxVoicesWithStopping) return;
  const auto quietest = std::ranges::min_element(voices_, {}, [](const Voice& voice) {
    return voice.stopping ? voice.left.value() + voice.right.value() : HUGE_VALF;
  });
  reporter_.send(Report::about(quietest->spec.id, ReportKind::voiceEnded));
  voices_.erase(quietest);
}

void EffectVoices::followControls() {
  for (Voice& voice : voices_) followControls(voice);
}

void EffectVoices::followControls(Voice& voice) {
  if (!voice.shared->controls.refresh()) return;
  const VoiceControls& controls = voice.shared->controls.value();
  voice.playhead.setStep(resampler_.stepFor(voice.layout, controls.pitch));
  if (!isHeld(voice)) rampToControls(voice, kVolumeRampMs);
  if (controls.isStopped) stop(voice, controls.stopFadeMs);
}

void EffectVoices::stop(Voice& voice, float fadeMs) {
  const bool isSilent = !voice.begun || (isHeld(voice) && voice.left.framesLeft().isZero());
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

bool EffectVoices::ducks(const Voice& voice) const {
  return voice.spec.duckGain < 1 && !voice.stopping && !isHeld(voice);
}

float EffectVoices::duckGain() const {
  float gain = 1;
  for (const Voice& voice : voices_) {
    if (ducks(voice)) gain = std::min(gain, voice.spec.duckGain);
  }
  return gain;
}

OutputFrames EffectVoices::steadyFrames() const {
  OutputFrames frames = OutputFrames::forever();
  for (const Voice& voice : voices_) {
    if (ducks(voice) && !voice.loops()) frames = std::min(frames, voice.framesUntilEnd());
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
    render(voice, out, endsWithRamp ? std::min(frames, voice.left.framesLeft()) : frames);
  }
}

/// Those at its playhead, and enough to play `frames`, which it may lower.
StereoView EffectVoices::samplesOf(Voice& voice, OutputFrames& frames) {
  const TimelineFrames place = voice.playhead.whole();
  if (const Clip* clip = voice.shared->clip.get()) {
    return {clip->channel(0) + place.count(), clip->channel(clip->layout.channels - 1) + place.count()};
  }
  const Frames longestStep = static_cast<Frames>(voice.playhead.step() >> kFractionBits) + 1;
  frames = std::min(frames, OutputFrames(ClipStream::kMaxReadFrames / longestStep));
  Playhead after = voice.playhead;
  after.advance(frames);
  return voice.shared->stream->read(place + voice.framesGoneBack, after.whole() + voice.framesGoneBack);
}

void EffectVoices::render(Voice& voice, Block& out, OutputFrames frames) {
  const ClipLayout& layout = voice.layout;
  OutputFrames done;
  while (done < frames && voice.playhead.whole() < layout.frames) {
    OutputFrames count = std::min(frames - done, voice.framesUntilEnd());
    const StereoView samples = samplesOf(voice, count);
    resampler_.read(layout, samples, voice.playhead, scratch_, done.asSize(), count.asSize());
    voice.playhead.advance(count);
    while (voice.loops() && voice.playhead.whole() >= layout.frames) {
      voice.playhead.moveBack(layout.loopLength);
      voice.framesGoneBack += layout.loopLength;
    }
    done += count;
  }
  if (done.isZero()) return;

  const auto count = done.asSize();
  scratch_.clear(count, count);
  const SpanSamples& right = layout.channels == 2 ? scratch_.right : scratch_.left;
  kernels_.addScaled(scratch_.left.data(), voice.left.line(), out.left.data(), count);
  kernels_.addScaled(right.data(), voice.right.line(), out.right.data(), count);
  voice.left.advance(done);
  voice.right.advance(done);
  voice.begun = true;
  if (voice.shared->stream && voice.shared->stream->hasMetDamage() && !std::exchange(voice.isDamageReported, true)) {
    reporter_.send(Report::about(voice.spec.id, ReportKind::voiceDamaged));
  }
}

void EffectVoices::removeEnded() {
  std::erase_if(voices_, [this](const Voice& voice) {
    const bool ended =
        voice.playhead.whole() >= voice.layout.frames || (voice.stopping && voice.left.framesLeft().isZero());
    if (ended) reporter_.send(Report::about(voice.spec.id, ReportKind::voiceEnded));
    return ended;
  });
}

}  // namespace segue
