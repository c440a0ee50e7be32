#include <utility>

#include "segue/decode/block_decoder.hpp"
#include "segue/decode/flac_frames.hpp"
#include "segue/decode/formats.hpp"
#include "segue/decode/sniff.hpp"

namespace segue {
namespace {

/// Twice the size of the samples themselves is more than any encoder takes.
std::size_t mostBytesFor(const FlacLayout& layout, Frames frames) {
  return static_cast<std::size_t>((frames + 64) * layout.channels * layout.bitsPerSample / 4);
}

class FlacCodec final : public Codec {
 public:
  /// `origin` is where the frames' own numbers put frame 0.
  FlacCodec(std::unique_ptr<BlockDecoder> decoder, const FlacLayout& layout, Frames origin)
      : decoder_(std::move(decoder)),
        layout_(layout),
        origin_(origin),
        samples_(static_cast<std::size_t>(layout.maxBlockFrames * layout.channels)) {}

  DecodedBlock decode(Frames frame) override {
    // What fails may be damage, or audio that happens to look like a header. A few tries bound the time that it takes.
    constexpr int kTries = 4;
    for (int failures = 0; failures < kTries;) {
      const auto found = findFlacFrame(layout_, nextOffset_);
      if (!found) {
        nextOffset_ = layout_.audio.size();
        return DecodedBlock::nothingUntil(kForever);
      }
      nextOffset_ = found->offset + 1;
      if (found->range.end - origin_ <= frame) continue;
      const Frames frames = found->range.length();
      const ByteView bytes = bytesOf(*found);
      const auto out = std::span(samples_).first(static_cast<std::size_t>(frames * layout_.channels));
      if (decoder_->decode(bytes, out) == frames) {
        nextOffset_ = found->offset + bytes.size();
        return DecodedBlock::interleaved(found->range.start - origin_, frames, samples_.data(), layout_.channels);
      }
      ++failures;
    }
    return DecodedBlock::nothingUntil(frame + layout_.maxBlockFrames);
  }

  /// Bisects for the last header that starts no later than `frame`.
  void seek(Frames frame) override {
    nextOffset_ = 0;
    for (std::size_t end = layout_.audio.size(); end - nextOffset_ > 1;) {
      const std::size_t middle = nextOffset_ + (end - nextOffset_) / 2;
      const auto found = findFlacFrame(layout_, middle, end);
      if (found && found->range.start - origin_ <= frame) {
        nextOffset_ = found->offset;
      } else {
        end = middle;
      }
    }
  }

 private:
  /// Up to the next frame's header, since the library would play that frame in place of one that is damaged. Audio can
  /// look like a header, so one with the wrong number counts only if there is none with the right one.
  [[nodiscard]] ByteView bytesOf(const FlacFrame& frame) const {
    const std::size_t limit = frame.offset + mostBytesFor(layout_, frame.range.length());
    const auto first = findFlacFrame(layout_, frame.offset + 1, limit);
    auto next = first;
    while (next && next->range.start != frame.range.end) next = findFlacFrame(layout_, next->offset + 1, limit);
    if (!next) next = first;
    return slice(layout_.audio, frame.offset, (next ? next->offset : limit) - frame.offset);
  }

  std::unique_ptr<BlockDecoder> decoder_;
  FlacLayout layout_;
  Frames origin_;
  std::vector<float> samples_;
  std::size_t nextOffset_ = 0;
};

Result<std::unique_ptr<BlockDecoder>> openFrameDecoder(const FlacLayout& layout) {
  if (layout.streamInfo.size() != kFlacStreamInfoBytes) return damagedHeader(CodecLibrary::flac);
  FlacSetup setup{.mostFrameBytes = mostBytesFor(layout, layout.maxBlockFrames)};
  std::ranges::copy(layout.streamInfo, setup.streamInfo.begin());
  return openBlockDecoder(CodecLibrary::flac, asBytes(setup));
}

}  // namespace

Result<Streams> openFlac(ByteView file) {
  const FlacLayout layout = readFlacLayout(file);
  auto decoder = openFrameDecoder(layout);
  if (!decoder) return decoder.failure();
  if (auto refusal = checkFormat(layout.sampleRate, layout.channels)) return *refusal;
  if (layout.bitsPerSample > 24) return Failure{"it is FLAC with more than 24 bits a sample; save it with 24"};

  // A file cut from a longer one keeps its frames' numbers.
  const auto first = findFlacFrame(layout, 0, 1);
  const Frames origin = first ? first->range.start : 0;
  const auto last = findLastFlacFrame(layout);
  Frames frames = last ? last->range.end - origin : 0;
  if (layout.claimedFrames > 0) {
    // A last header that is damaged has lost one block, not changed the length.
    const bool believable = layout.claimedFrames <= frames + layout.maxBlockFrames;
    if (last && believable) frames = layout.claimedFrames;
  }
  return oneStream({std::make_unique<FlacCodec>(std::move(*decoder), layout, origin), layout.sampleRate, frames,
                    waveSpeakers(layout.channels), origin == 0 && frames < layout.claimedFrames,
                    2 * Frames{layout.maxBlockFrames}});
}

}  // namespace segue
