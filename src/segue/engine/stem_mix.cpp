#include "segue/engine/stem_mix.hpp"

#include <algorithm>
#include <utility>

namespace segue {

StemMix::StemMix(std::shared_ptr<const SincTable> filter, FixedFrames step, int outputRate)
    : filter_(std::move(filter)), outputRate_(outputRate) {
  const Frames framesPerStep = static_cast<Frames>(step >> kFractionBits) + 1;
  longestRead_ = TimelineFrames(Frames{std::tuple_size_v<SpanSamples>} * framesPerStep) + filterReach() + filterReach();
  if (!filter_) return;
  for (std::size_t side = 0; side < joined_.size(); ++side) {
    joined_[side].resize(longestRead_.asSize());
    beforeStart_.samples[side].resize(filterReach().asSize());
    pastEnd_.samples[side].resize(filterReach().asSize());
  }
}

void StemMix::addStem(Source source, float fadeMs) {
  layers_.push_back({Stem(std::move(source), longestRead_), outputFramesIn(fadeMs, outputRate_)});
}

void StemMix::setControls(const PlayerControls& controls) {
  gain_.aimAt(controls.gain, outputFramesIn(hasBegun_ ? kVolumeRampMs : 0, outputRate_));
  for (std::size_t index = 0; index < layers_.size(); ++index) {
    Layer& layer = layers_[index];
    const bool isAudible = ((controls.audibleStems >> index) & 1) != 0;
    if (isAudible != layer.fade.isOpen()) layer.fade.start(isAudible, hasBegun_ ? layer.fadeFrames : OutputFrames());
  }
}

void StemMix::onTimelineChanged() {
  for (Layer& layer : layers_) layer.stem.forgetLastRead();
}

void StemMix::swapSources(StemMix& other) {
  for (std::size_t index = 0; index < layers_.size(); ++index)
    layers_[index].stem.swapSources(other.layers_[index].stem);
}

void StemMix::reset() {
  onTimelineChanged();
  for (Layer& layer : layers_) layer.fade = Fade(false);
  beforeStart_.places = pastEnd_.places = {};
  hasBegun_ = false;
}

void StemMix::render(const Timeline& timeline, const Playhead& playhead, std::initializer_list<const Fade*> fades,
                     Block& bus, OutputFrames frames) {
  const std::size_t count = frames.asSize();
  std::fill_n(trackGains_.begin(), count, 1.0F);
  gain_.applyTo(trackGains_.data(), count);
  for (const Fade* fade : fades) fade->applyTo(trackGains_.data(), count);

  bool isFirstAudible = true;
  for (Layer& layer : layers_) {
    if (layer.fade.isSilent()) continue;
    const float* gains = trackGains_.data();
    if (layer.fade.isMoving()) {
      std::copy_n(gains, count, layerGains_.begin());
      layer.fade.applyTo(layerGains_.data(), count);
      layer.fade.advance(frames);
      gains = layerGains_.data();
    }
    const StereoView samples =
        filter_ ? readResampled(layer.stem, timeline, playhead, frames, std::exchange(isFirstAudible, false))
                : layer.stem.read(timeline, {playhead.whole(), playhead.whole() + TimelineFrames(frames.count())});
    kernels_.addProduct(samples.left, gains, bus.left.data(), count);
    kernels_.addProduct(samples.right, gains, bus.right.data(), count);
  }
  gain_.advance(frames);
  pastEnd_.places = {};
  hasBegun_ = true;
}

StereoView StemMix::readResampled(Stem& stem, const Timeline& timeline, const Playhead& playhead, OutputFrames frames,
                                  bool carriesBorrowed) {
  Playhead last = playhead;
  last.advance(frames - OutputFrames(1));
  const Frames before = filter_->framesBefore();
  const TimelineRange places{playhead.whole() - TimelineFrames(before),
                             last.whole() + filterReach() + TimelineFrames(1)};
  const StereoView input = withBorrowedFrames(stem.read(timeline, places), places, carriesBorrowed);
  kernels_.resample(*filter_, input.left + before, input.right + before, playhead.fraction(), playhead.step(),
                    resampled_.left.data(), resampled_.right.data(), frames.asSize());
  return {resampled_.left.data(), resampled_.right.data()};
}

// The two tracks need not have the same stems. The stems are added up in the end, so one of them can carry all of the
// borrowed sound, and the others have silence there.
StereoView StemMix::withBorrowedFrames(StereoView own, TimelineRange places, bool carriesBorrowed) {
  for (const BorrowedFrames* borrowed : {&beforeStart_, &pastEnd_}) {
    const TimelineRange shared{std::max(places.start, borrowed->places.start),
                               std::min(places.end, borrowed->places.end)};
    if (shared.start >= shared.end) continue;
    const float scale = carriesBorrowed ? borrowed->gain / gain_.target() : 0;
    for (std::size_t side = 0; side < joined_.size(); ++side) {
      const float* ownSamples = side == 0 ? own.left : own.right;
      if (ownSamples != joined_[side].data()) std::copy_n(ownSamples, places.length().count(), joined_[side].data());
      const float* from = borrowed->samples[side].data() + (shared.start - borrowed->places.start).count();
      std::transform(from, from + shared.length().count(), joined_[side].data() + (shared.start - places.start).count(),
                     [scale](float sample) { return sample * scale; });
    }
    own = {joined_[0].data(), joined_[1].data()};
  }
  return own;
}

void StemMix::borrow(TimelineRange places, StemMix& other, const Timeline& theirTimeline, TimelineFrames theirStart) {
  BorrowedFrames& borrowed = places.start < TimelineFrames() ? beforeStart_ : pastEnd_;
  borrowed.places = places;
  borrowed.gain = other.gain_.target();
  for (auto& side : borrowed.samples) std::ranges::fill(side, 0.0F);
  for (Layer& layer : other.layers_) {
    if (layer.fade.isSilent()) continue;
    const StereoView samples = layer.stem.read(theirTimeline, {theirStart, theirStart + places.length()});
    for (std::size_t frame = 0; frame < places.length().asSize(); ++frame) {
      borrowed.samples[0][frame] += samples.left[frame] * layer.fade.level();
      borrowed.samples[1][frame] += samples.right[frame] * layer.fade.level();
    }
  }
}

std::optional<std::size_t> StemMix::takeDamagedStem() {
  for (std::size_t index = 0; index < layers_.size(); ++index) {
    Layer& layer = layers_[index];
    if (layer.stem.source().hasMetDamage() && !std::exchange(layer.isDamageTaken, true)) return index;
  }
  return std::nullopt;
}

bool StemMix::ownsDecoders() const {
  return std::ranges::any_of(layers_, [](const Layer& layer) { return !layer.stem.source().wholeFile(); });
}

void StemMix::describe(PlayerStatus& status) const {
  std::ranges::transform(layers_, status.stemGains.begin(), [](const Layer& layer) { return layer.fade.level(); });
}

}  // namespace segue
