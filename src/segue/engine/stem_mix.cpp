#include "segue/engine/stem_mix.hpp"

#include <algorithm>
#include <utility>

namespace segue {

StemMix::StemMix(std::shared_ptr<const SincTable> filter, FixedFrames step, int outputRate)
    : filter_(std::move(filter)), outputRate_(outputRate), longestReach_(SpeedFilter::reachFor(step)) {
  const Frames framesPerStep = static_cast<Frames>(step >> kFractionBits) + 1;
  const auto framesPastSpan = static_cast<Frames>(kMaxSpeed * kBatchFrames);
  longestRead_ = TimelineFrames((kMaxSpan.count() + framesPastSpan) * framesPerStep) + longestReach_ + longestReach_;
  for (std::size_t side = 0; side < joined_.size(); ++side) {
    joined_[side].resize(longestRead_.asSize());
    beforeStart_.samples[side].resize(longestReach_.asSize());
    pastEnd_.samples[side].resize(longestReach_.asSize());
  }
}

void StemMix::addStem(StemSources sources, const StemSpec& spec, const TrackLayout& layout) {
  layers_.push_back(
      {Stem(std::move(sources), layout, longestRead_), outputFramesIn(spec.fadeMs, outputRate_), spec.at});
}

void StemMix::setControls(const PlayerControls& controls, const Timeline& timeline, const Playhead& playhead) {
  gain_.aimAt(controls.gain, outputFramesIn(hasBegun_ ? kVolumeRampMs : 0, outputRate_));
  for (std::size_t index = 0; index < layers_.size(); ++index) {
    Layer& layer = layers_[index];
    layer.isWanted = ((controls.audibleStems >> index) & 1) != 0;
    layer.wantedVolume = controls.stemVolumes[index];
    if (layer.isWanted == layer.fade.isOpen() && layer.wantedVolume == layer.volume.target()) {
      layer.change.reset();
    } else if (!hasBegun_ || layer.at == Moment::now) {
      startChange(layer);
    } else if (!layer.change) {
      layer.change = findMoment(layer.at, {}, timeline, playhead);
    }
  }
}

void StemMix::startChange(Layer& layer) const {
  layer.change.reset();
  // A layer that cannot be heard has no volume to glide from.
  const OutputFrames glide = std::max(layer.fadeFrames, outputFramesIn(kVolumeRampMs, outputRate_));
  layer.volume.aimAt(layer.wantedVolume, hasBegun_ && !layer.fade.isSilent() ? glide : OutputFrames());
  if (layer.isWanted != layer.fade.isOpen())
    layer.fade.start(layer.isWanted, hasBegun_ ? layer.fadeFrames : OutputFrames());
}

OutputFrames StemMix::startDueLayers(const Playhead& playhead) {
  OutputFrames untilNext = OutputFrames::forever();
  for (Layer& layer : layers_) {
    if (layer.change && layer.change->framesFrom(playhead).isZero()) startChange(layer);
    if (layer.change) untilNext = std::min(untilNext, layer.change->framesFrom(playhead));
  }
  return untilNext;
}

void StemMix::onTimelineChanged(TimelineFrames place) {
  for (Layer& layer : layers_) layer.stem.forgetFrom(place);
}

void StemMix::swapSources(StemMix& other) {
  for (std::size_t index = 0; index < layers_.size(); ++index)
    layers_[index].stem.swapSources(other.layers_[index].stem);
}

void StemMix::reset() {
  onTimelineChanged(TimelineFrames() - TimelineFrames::forever());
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
    if (layer.isSilent()) continue;
    const float* gains = trackGains_.data();
    if (layer.fade.isMoving() || layer.volume.target() != 1 || layer.volume.isMoving()) {
      std::copy_n(gains, count, layerGains_.begin());
      layer.fade.applyTo(layerGains_.data(), count);
      layer.volume.applyTo(layerGains_.data(), count);
      gains = layerGains_.data();
    }
    const StereoView samples =
        !filterReach().isZero()
            ? readResampled(layer.stem, timeline, playhead, frames,
                            std::exchange(isFirstAudible, false) ? 1 / std::max(layer.volume.value(), 1e-3F) : 0)
            : read(layer.stem, timeline, playhead,
                   {playhead.whole(), playhead.whole() + TimelineFrames(frames.count())});
    kernels_.addProduct(samples.left, gains, bus.left.data(), count);
    kernels_.addProduct(samples.right, gains, bus.right.data(), count);
  }
  for (Layer& layer : layers_) {
    layer.fade.advance(frames);
    layer.volume.advance(frames);
  }
  gain_.advance(frames);
  pastEnd_.places = {};
  hasBegun_ = true;
}

// It keeps as much behind the playhead as any speed needs, so that a change of speed costs no seek.
StereoView StemMix::read(Stem& stem, const Timeline& timeline, const Playhead& playhead, TimelineRange places) const {
  const TimelineFrames first = playhead.whole() - longestReach_;
  const StereoView samples = stem.read(timeline, {first, places.end});
  return {samples.left + (places.start - first).count(), samples.right + (places.start - first).count()};
}

StereoView StemMix::readResampled(Stem& stem, const Timeline& timeline, const Playhead& playhead, OutputFrames frames,
                                  float borrowedGain) {
  Playhead last = playhead;
  last.advance(frames - OutputFrames(1));
  const Frames before = filterReach().count() - 1;
  const TimelineRange places{playhead.whole() - TimelineFrames(before),
                             last.whole() + filterReach() + TimelineFrames(1)};
  const StereoView input = withBorrowedFrames(read(stem, timeline, playhead, places), places, borrowedGain);
  if (speedFilter_ != nullptr) {
    speedFilter_->resample({input.left + before, input.right + before}, playhead, resampled_, frames.asSize());
  } else {
    kernels_.resample(*filter_, input.left + before, input.right + before, playhead.fraction(), playhead.step(),
                      resampled_.left.data(), resampled_.right.data(), frames.asSize());
  }
  return {resampled_.left.data(), resampled_.right.data()};
}

// The two tracks need not have the same stems. The stems are added up in the end, so one of them can carry all of the
// borrowed sound, at a gain that undoes its own volume, and the others have silence there.
StereoView StemMix::withBorrowedFrames(StereoView own, TimelineRange places, float borrowedGain) {
  for (const BorrowedFrames* borrowed : {&beforeStart_, &pastEnd_}) {
    const TimelineRange shared{std::max(places.start, borrowed->places.start),
                               std::min(places.end, borrowed->places.end)};
    if (shared.start >= shared.end) continue;
    const float scale = borrowedGain * borrowed->gain / gain_.target();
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
    if (layer.isSilent()) continue;
    const StereoView samples = layer.stem.read(theirTimeline, {theirStart, theirStart + places.length()});
    for (std::size_t frame = 0; frame < places.length().asSize(); ++frame) {
      borrowed.samples[0][frame] += samples.left[frame] * layer.level();
      borrowed.samples[1][frame] += samples.right[frame] * layer.level();
    }
  }
}

std::optional<StemDamage> StemMix::takeDamage() {
  for (std::size_t index = 0; index < layers_.size(); ++index) {
    Layer& layer = layers_[index];
    for (const JoinedSources& sources : layer.stem.sources()) {
      const bool isInIntro = sources.intro && sources.intro->hasMetDamage();
      if ((isInIntro || sources.file.hasMetDamage()) && !std::exchange(layer.isDamageTaken, true))
        return StemDamage{index, isInIntro};
    }
  }
  return std::nullopt;
}

bool StemMix::ownsDecoders() const {
  return std::ranges::any_of(layers_, [](const Layer& layer) {
    const JoinedSources& sources = layer.stem.sources().front();
    return !sources.file.wholeFile() || (sources.intro && !sources.intro->wholeFile());
  });
}

void StemMix::describe(PlayerStatus& status) const {
  std::ranges::transform(layers_, status.stemGains.begin(), &Layer::level);
}

}  // namespace segue
