#include "segue/engine/source.hpp"

#include <algorithm>
#include <utility>

namespace segue {
namespace {

/// A loop up to this long is kept decoded, since it could need many seeks in one block.
constexpr Frames kShortLoopFrames = 4096;

}  // namespace

Source::Source(std::unique_ptr<Decoder> decoder, const PlayerSpec& spec, Frames maxWindowFrames)
    : decoder_(std::move(decoder)), format_(decoder_->format()) {
  for (auto& channel : window_) channel.resize(static_cast<std::size_t>(maxWindowFrames));
  if (spec.loop.length() <= kShortLoopFrames) {
    for (auto& channel : shortLoop_) channel.resize(static_cast<std::size_t>(spec.loop.length()));
    decode(spec.loop.start, spec.loop.length(), shortLoop_, 0);
    shortLoopFrames_ = spec.loop;
  }
}

StereoView Source::window(const Timeline& timeline, FrameRange places) {
  Frames next = std::max<Frames>(places.start, 0);
  if (places.start >= held_.start && places.start < held_.end) {
    for (auto& channel : window_) {
      std::shift_left(channel.data(), channel.data() + held_.length(),
                      static_cast<std::ptrdiff_t>(places.start - held_.start));
    }
    next = held_.end;
  }
  while (next < std::min(places.end, timeline.end())) {
    const Frames frames = std::min(places.end, timeline.endOfPass(next)) - next;
    read(timeline.fileFrameAt(next), frames, next - places.start);
    next += frames;
  }
  if (places.start < 0) repeatFrame(-places.start, {0, -places.start});
  if (next < places.end) repeatFrame(next - places.start - 1, {next - places.start, places.length()});
  held_ = {places.start, std::max(places.end, next)};
  return {window_[0].data(), window_[static_cast<std::size_t>(format_.channels - 1)].data()};
}

void Source::read(Frames fileFrame, Frames frames, Frames offset) {
  if (fileFrame < shortLoopFrames_.start || fileFrame + frames > shortLoopFrames_.end) {
    decode(fileFrame, frames, window_, offset);
    return;
  }
  for (std::size_t channel = 0; channel < window_.size(); ++channel) {
    std::copy_n(shortLoop_[channel].data() + (fileFrame - shortLoopFrames_.start), frames,
                window_[channel].data() + offset);
  }
}

void Source::decode(Frames fileFrame, Frames frames, Channels& into, Frames offset) {
  // A stem may be shorter than its song: the decoder gives zeros past its end.
  fileFrame = std::min(fileFrame, format_.frames);
  if (fileFrame != decoderFrame_) decoder_->seek(fileFrame);
  decoder_->read(into[0].data() + offset, into[1].data() + offset, static_cast<std::size_t>(frames));
  decoderFrame_ = std::min(fileFrame + frames, format_.frames);
}

void Source::repeatFrame(Frames offset, FrameRange over) {
  for (auto& channel : window_) {
    std::fill(channel.data() + over.start, channel.data() + over.end, channel[static_cast<std::size_t>(offset)]);
  }
}

}  // namespace segue
