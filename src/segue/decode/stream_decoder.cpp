#include "segue/decode/stream_decoder.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace segue {
namespace {

/// Copies a channel, with 0 for a sample that would overflow the mix or slow it down. False if it met the first kind.
/// It compares bits, so that compilers vectorise it and -ffast-math cannot remove it.
bool copySane(const float* source, std::size_t stride, float* out, std::size_t frames) {
  constexpr auto kSmallest = std::bit_cast<std::int32_t>(1e-20F);
  constexpr auto kLargest = std::bit_cast<std::int32_t>(1e9F);
  std::int32_t anyTooLarge = 0;
  for (std::size_t i = 0; i < frames; ++i) {
    const auto bits = std::bit_cast<std::int32_t>(source[i * stride]);
    const std::int32_t magnitude = bits & INT32_MAX;
    const std::int32_t tooLarge = magnitude > kLargest ? -1 : 0;
    const std::int32_t tooSmall = magnitude < kSmallest ? -1 : 0;
    anyTooLarge |= tooLarge;
    out[i] = std::bit_cast<float>(bits & ~(tooLarge | tooSmall));
  }
  return anyTooLarge == 0;
}

class StreamDecoder final : public Decoder {
 public:
  // Decoding the first block here leaves the render call nothing to set up.
  explicit StreamDecoder(Stream stream) : stream_(std::move(stream)), block_(stream_.codec->decode(0)) {}

  [[nodiscard]] AudioFormat format() const override { return {stream_.sampleRate, mono() ? 1 : 2, stream_.frames}; }
  [[nodiscard]] bool damaged() const override { return damaged_; }

  void read(float* left, float* right, std::size_t frames) override {
    for (std::size_t done = 0; done < frames;) {
      const std::size_t count = readSome(left + done, mono() ? nullptr : right + done, frames - done);
      position_ += static_cast<Frames>(count);
      done += count;
    }
  }

  void seek(Frames frame) override {
    frame = std::clamp<Frames>(frame, 0, stream_.frames);
    const bool inReach = frame == position_ || (frame >= block_.start && frame < block_.end());
    position_ = frame;
    if (!inReach && frame < stream_.frames) placeCodec();
  }

  void expectLoopTo(Frames frame) override {
    if (stream_.codec->expectLoopTo(frame)) placeCodec();
  }

  void takeOver(Decoder& earlier) override {
    Codec* earlierCodec = earlier.codec();
    if (earlierCodec == nullptr || !stream_.codec->takeOver(*earlierCodec)) return;
    // Only the next seek or read tells where it is wanted.
    isCodecPlaced_ = false;
    block_ = {};
  }

  [[nodiscard]] Codec* codec() override { return stream_.codec.get(); }

 private:
  void placeCodec() {
    stream_.codec->seek(position_);
    isCodecPlaced_ = true;
    block_ = {};
  }

  [[nodiscard]] bool mono() const { return stream_.speakers.size() == 1; }

  [[nodiscard]] std::size_t framesUntil(Frames end, std::size_t most) const {
    return static_cast<std::size_t>(std::min(std::min(end, stream_.frames) - position_, static_cast<Frames>(most)));
  }

  std::size_t readSome(float* left, float* right, std::size_t most) {
    if (position_ >= stream_.frames) return silence(left, right, most);
    if (!isCodecPlaced_) placeCodec();
    if (position_ >= block_.end()) block_ = stream_.codec->decode(position_);
    if (position_ < block_.start) {
      damaged_ = true;
      return silence(left, right, framesUntil(block_.start, most));
    }
    const std::size_t frames = framesUntil(block_.end(), most);
    const std::size_t first = static_cast<std::size_t>(position_ - block_.start) * block_.stride;
    if (stream_.speakers.size() > 2) {
      mixDown(first, left, right, frames);
    } else {
      copy(block_.channels[0] + first, block_.stride, left, frames);
      if (!mono()) copy(block_.channels[1] + first, block_.stride, right, frames);
    }
    return frames;
  }

  static std::size_t silence(float* left, float* right, std::size_t frames) {
    std::fill_n(left, frames, 0.0F);
    if (right != nullptr) std::fill_n(right, frames, 0.0F);
    return frames;
  }

  void copy(const float* source, std::size_t stride, float* out, std::size_t frames) {
    // Spelled out, the usual stride gets a loop of its own.
    const bool sane = stride == 1 ? copySane(source, 1, out, frames) : copySane(source, stride, out, frames);
    if (!sane) damaged_ = true;
  }

  void mixDown(std::size_t first, float* left, float* right, std::size_t frames) {
    silence(left, right, frames);
    for (std::size_t channel = 0; channel < stream_.speakers.size(); ++channel) {
      const SpeakerGains gains = stream_.speakers[channel];
      const float* source = block_.channels[channel] + first;
      for (std::size_t i = 0; i < frames; ++i) {
        left[i] += source[i * block_.stride] * gains.left;
        right[i] += source[i * block_.stride] * gains.right;
      }
    }
    copy(left, 1, left, frames);
    copy(right, 1, right, frames);
  }

  Stream stream_;
  DecodedBlock block_;
  Frames position_ = 0;
  bool isCodecPlaced_ = true;
  bool damaged_ = false;
};

}  // namespace

std::unique_ptr<Decoder> decoderFor(Stream stream) { return std::make_unique<StreamDecoder>(std::move(stream)); }

}  // namespace segue
