#include "segue/engine/stems.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace segue {

Stems::Stems(const PlayerSpec& spec, int outputRate)
    : spec_(spec),
      outputRate_(outputRate),
      timeline_(spec),
      playhead_(spec.startFrame, stepBetween(spec.sampleRate, outputRate)),
      beatsTakenUpTo_(playhead_.placeAfter(-0.5)) {
  if (spec.sampleRate != outputRate) filter_ = SincTable::forMusic(playhead_.step());
  nextBeat_ = timeline_.nextGridPoint(beatsTakenUpTo_, 1);
}

bool Stems::openStem(std::shared_ptr<const Bytes> file) {
  auto decoder = openDecoder(*file);
  if (!decoder) return false;
  const Frames sourceFramesPerFrame = static_cast<Frames>(playhead_.step() >> kFractionBits) + 1;
  const Frames maxWindowFrames = Frames{std::tuple_size_v<SpanSamples>} * sourceFramesPerFrame + 2 * filterReach();
  stems_.push_back({.file = std::move(file),
                    .reader = Source(std::move(*decoder), spec_, maxWindowFrames),
                    .fadeFrames = framesIn(spec_.stems[stems_.size()].fadeMs, outputRate_)});
  return true;
}

void Stems::setControls(const PlayerControls& controls) {
  gain_.aimAt(controls.gain, begun_ ? framesIn(kVolumeRampMs, outputRate_) : 0);
  const bool timelineChanged = timeline_.setLooping(controls.loops, playhead_.whole());
  if (timelineChanged) nextBeat_ = timeline_.nextGridPoint(std::max(beatsTakenUpTo_, playhead_.placeAfter(-0.5)), 1);
  for (std::size_t index = 0; index < stems_.size(); ++index) {
    Stem& stem = stems_[index];
    const bool audible = ((controls.audibleStems >> index) & 1) != 0;
    if (audible != stem.fade.isOpen()) stem.fade.start(audible, begun_ ? stem.fadeFrames : 0);
    if (timelineChanged) stem.reader.forget();
  }
}

void Stems::render(const Fade& crossfade, const Fade& hold, Block& bus, Frames frames) {
  const auto count = static_cast<std::size_t>(frames);
  std::fill_n(songGains_.begin(), count, 1.0F);
  gain_.applyTo(songGains_.data(), count);
  crossfade.applyTo(songGains_.data(), count);
  hold.applyTo(songGains_.data(), count);

  for (Stem& stem : stems_) {
    if (stem.fade.isSilent()) continue;
    const float* gains = songGains_.data();
    if (stem.fade.isMoving()) {
      std::copy_n(gains, count, stemGains_.begin());
      stem.fade.applyTo(stemGains_.data(), count);
      stem.fade.advance(frames);
      gains = stemGains_.data();
    }
    const StereoView samples = read(stem, frames);
    kernels_.addProduct(samples.left, gains, bus.left.data(), count);
    kernels_.addProduct(samples.right, gains, bus.right.data(), count);
  }
  gain_.advance(frames);
  playhead_.advance(frames);
  begun_ = true;
}

StereoView Stems::read(Stem& stem, Frames frames) {
  const Frames first = playhead_.whole();
  if (!filter_) return stem.reader.window(timeline_, {first, first + frames});

  Playhead last = playhead_;
  last.advance(frames - 1);
  const Frames before = filter_->framesBefore();
  const StereoView source = stem.reader.window(timeline_, {first - before, last.whole() + filterReach() + 1});
  kernels_.resample(*filter_, source.left + before, source.right + before, playhead_.fraction(), playhead_.step(),
                    resampled_.left.data(), resampled_.right.data(), static_cast<std::size_t>(frames));
  return {resampled_.left.data(), resampled_.right.data()};
}

Frames Stems::framesUntil(At at, Frames notBefore) const {
  const auto wait = static_cast<double>(notBefore);
  if (at == At::end) {
    // From the frame before, so that an end which is due on the coming frame counts.
    const auto place = static_cast<Frames>(std::floor(playhead_.placeAfter(wait - 1)));
    return playhead_.framesToReach(timeline_.endOfPass(place));
  }
  if (at == At::now) return notBefore;
  const int beats = at == At::bar ? spec_.grid.beatsPerBar : 1;
  const auto point = timeline_.nextGridPoint(playhead_.placeAfter(wait - 0.5), beats);
  if (point) return playhead_.framesToNearest(point->place);
  const bool endsBeforeNextPoint = spec_.grid.framesPerBeat > 0 && timeline_.end() != kForever;
  return endsBeforeNextPoint ? framesUntilEnd() : notBefore;
}

Frames Stems::framesUntilBeat() const { return nextBeat_ ? playhead_.framesToNearest(nextBeat_->place) : kForever; }

std::optional<std::int64_t> Stems::takeDueBeat() {
  if (!nextBeat_ || framesUntilBeat() > 0) return std::nullopt;
  const std::int64_t beat = nextBeat_->beat;
  beatsTakenUpTo_ = nextBeat_->place + 1;
  nextBeat_ = timeline_.nextGridPoint(beatsTakenUpTo_, 1);
  return beat;
}

std::optional<std::int64_t> Stems::takeDamagedStem() {
  for (Stem& stem : stems_) {
    if (stem.reader.damaged() && !std::exchange(stem.damageTaken, true)) return &stem - stems_.data();
  }
  return std::nullopt;
}

void Stems::describe(PlayerStatus& status) const {
  status.id = id();
  status.position = fileFrame();
  status.hasLooped = timeline_.wrapsBefore(playhead_.whole()) > 0;
  std::ranges::transform(stems_, status.stemGains.begin(), [](const Stem& stem) { return stem.fade.level(); });
}

}  // namespace segue
