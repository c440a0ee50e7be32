#include "segue/engine/source.hpp"

#include <algorithm>
#include <utility>

#include "segue/engine/plan.hpp"

namespace segue {
namespace {

/// A loop as short as this could need many seeks in one block.
constexpr FileFrames kShortLoop(4096);

}  // namespace

std::optional<Source> Source::open(FileView file, FileRange loop) {
  auto decoder = openDecoder(file.bytes, file.seekIndex);
  if (!decoder) return std::nullopt;
  Source source(std::move(file), std::move(*decoder));
  if (source.format_.frames <= framesIn(kShortFileMs, source.format_.sampleRate)) {
    source.keepDecoded({FileFrames(), FileFrames(source.format_.frames)});
    return Source(source.excerpt_);
  }
  source.decoder_->expectLoopTo(loop.start.count());
  if (!loop.length().isZero() && loop.length() <= kShortLoop) source.keepDecoded(loop);
  return source;
}

Source::Source(FileView file, std::unique_ptr<Decoder> decoder)
    : file_(std::move(file)), decoder_(std::move(decoder)), format_(decoder_->format()) {}

Source::Source(std::shared_ptr<const Excerpt> wholeFile) : format_(wholeFile->format), excerpt_(std::move(wholeFile)) {}

void Source::keepDecoded(FileRange frames) {
  Excerpt excerpt{.frames = frames, .samples = {}, .format = format_};
  for (auto& side : excerpt.samples) side.resize(frames.length().asSize());
  decode(frames, excerpt.samples, 0);
  excerpt.isDamaged = decoder_->damaged();
  excerpt_ = std::make_shared<const Excerpt>(std::move(excerpt));
}

void Source::read(FileRange frames, StereoSamples& into, std::size_t offset) {
  const bool isKept = excerpt_ && frames.start >= excerpt_->frames.start && frames.end <= excerpt_->frames.end;
  if (decoder_ && !isKept) return decode(frames, into, offset);

  const FileFrames first = std::min(frames.start, excerpt_->frames.end);
  const FileFrames kept = std::min(frames.end, excerpt_->frames.end) - first;
  for (std::size_t side = 0; side < into.size(); ++side) {
    const float* from = excerpt_->samples[side].data() + (first - excerpt_->frames.start).count();
    float* rest = std::copy_n(from, kept.count(), into[side].data() + offset);
    std::fill_n(rest, (frames.length() - kept).count(), 0.0F);
  }
}

void Source::moveTo(FileFrames frame) {
  frame = std::min(frame, FileFrames(format_.frames));
  if (decoder_ && std::exchange(decoderPosition_, frame) != frame) decoder_->seek(frame.count());
}

void Source::decode(FileRange frames, StereoSamples& into, std::size_t offset) {
  moveTo(frames.start);
  decoder_->read(into[0].data() + offset, into[1].data() + offset, frames.length().asSize());
  decoderPosition_ = std::min(frames.end, FileFrames(format_.frames));
}

}  // namespace segue
