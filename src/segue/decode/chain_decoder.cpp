#include "segue/decode/chain_decoder.hpp"

#include <algorithm>
#include <utility>

#include "segue/decode/stream_decoder.hpp"
#include "segue/decode/upsampler.hpp"

namespace segue {
namespace {

class ChainDecoder final : public Decoder {
 public:
  explicit ChainDecoder(Streams streams) : format_(chainFormat(streams)) {
    for (Stream& stream : streams) links_.push_back(upsampled(decoderFor(std::move(stream)), format_.sampleRate));
    seek(0);
  }

  [[nodiscard]] AudioFormat format() const override { return format_; }

  [[nodiscard]] bool damaged() const override {
    return std::ranges::any_of(links_, [](const auto& link) { return link->damaged(); });
  }

  void read(float* left, float* right, std::size_t frames) override {
    for (std::size_t done = 0; done < frames;) {
      if (framesLeftInLink_ == 0) enter(current_ + 1, 0);
      Decoder& link = *links_[current_];
      const auto count = static_cast<std::size_t>(std::min(framesLeftInLink_, static_cast<Frames>(frames - done)));
      link.read(left + done, format_.channels == 1 ? nullptr : right + done, count);
      if (link.format().channels < format_.channels) std::copy_n(left + done, count, right + done);
      framesLeftInLink_ -= static_cast<Frames>(count);
      done += count;
    }
  }

  void seek(Frames frame) override {
    const auto [index, frameInLink] = locate(frame);
    enter(index, frameInLink);
  }

  void expectLoopTo(Frames frame) override {
    const auto [index, frameInLink] = locate(frame);
    links_[index]->expectLoopTo(frameInLink);
  }

  void takeOver(Decoder& earlier) override {
    for (std::size_t index = 0; index < links_.size(); ++index) {
      if (Decoder* link = earlier.linkAt(index)) links_[index]->takeOver(*link);
    }
  }

  [[nodiscard]] Decoder* linkAt(std::size_t index) override {
    return index < links_.size() ? links_[index].get() : nullptr;
  }

 private:
  /// The index of a link, and a frame of it.
  [[nodiscard]] std::pair<std::size_t, Frames> locate(Frames frame) const {
    std::size_t index = 0;
    while (!isLast(index) && frame >= links_[index]->format().frames) frame -= links_[index++]->format().frames;
    return {index, frame};
  }

  [[nodiscard]] bool isLast(std::size_t index) const { return index + 1 == links_.size(); }

  void enter(std::size_t index, Frames frame) {
    current_ = index;
    links_[index]->seek(frame);
    // The last supplies the zeros past the end too.
    framesLeftInLink_ = isLast(index) ? kForever : links_[index]->format().frames - frame;
  }

  AudioFormat format_;
  std::vector<std::unique_ptr<Decoder>> links_;
  std::size_t current_ = 0;
  Frames framesLeftInLink_ = 0;
};

}  // namespace

AudioFormat chainFormat(const Streams& streams) {
  AudioFormat format{.channels = 1};
  for (const Stream& stream : streams) {
    format.sampleRate = std::max(format.sampleRate, stream.sampleRate);
    if (stream.speakers.size() > 1) format.channels = 2;
  }
  for (const Stream& stream : streams)
    format.frames += framesAtRate(stream.frames, stream.sampleRate, format.sampleRate);
  return format;
}

std::unique_ptr<Decoder> decoderForChain(Streams streams) { return std::make_unique<ChainDecoder>(std::move(streams)); }

}  // namespace segue
