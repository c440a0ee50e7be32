#include "segue/decode/upsampler.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "segue/dsp/kernels.hpp"

namespace segue {
namespace {

/// Converts in chunks at fixed places, each of which works out afresh where it is in the source.
class Upsampler final : public Decoder {
 public:
  Upsampler(std::unique_ptr<Decoder> source, int sampleRate)
      : source_(std::move(source)),
        sourceRate_(source_->format().sampleRate),
        format_{sampleRate, source_->format().channels,
                framesAtRate(source_->format().frames, sourceRate_, sampleRate)},
        step_(stepBetween(sourceRate_, sampleRate)),
        table_(SincTable::forMusic(step_)),
        windowFrames_(static_cast<Frames>(kChunkFrames * step_ >> kFractionBits) + table_.taps() + 1) {
    for (auto& channel : window_) channel.resize(static_cast<std::size_t>(windowFrames_));
  }

  [[nodiscard]] AudioFormat format() const override { return format_; }
  [[nodiscard]] bool damaged() const override { return source_->damaged(); }
  void seek(Frames frame) override { position_ = std::max<Frames>(frame, 0); }

  void read(float* left, float* right, std::size_t frames) override {
    for (std::size_t i = 0; i < frames; ++i, ++position_) {
      const bool playing = position_ < format_.frames;
      const auto inChunk = static_cast<std::size_t>(position_ % kChunkFrames);
      if (playing && position_ / kChunkFrames != chunkIndex_) convertChunk(position_ / kChunkFrames);
      left[i] = playing ? chunk_[0][inChunk] : 0;
      if (format_.channels == 2) right[i] = playing ? chunk_[1][inChunk] : 0;
    }
  }

 private:
  static constexpr Frames kChunkFrames = 32 * kBatchFrames;

  void convertChunk(Frames index) {
    const Frames scaled = index * kChunkFrames * sourceRate_;
    const auto remainder = static_cast<FixedFrames>(scaled % format_.sampleRate);
    const FixedFrames place = table_.framesBefore() * kOneFrame + remainder * kOneFrame / format_.sampleRate;
    moveWindow(scaled / format_.sampleRate - table_.framesBefore());
    kernels_.resample(table_, window_[0].data(), window_[1].data(), place, step_, chunk_[0].data(), chunk_[1].data(),
                      kChunkFrames);
    chunkIndex_ = index;
  }

  void moveWindow(Frames start) {
    const Frames shift = start - windowStart_;
    Frames filled = 0;
    if (shift > 0 && shift < windowFrames_) {
      filled = windowFrames_ - shift;
      for (auto& channel : window_) std::copy_n(channel.begin() + shift, filled, channel.begin());
    } else {
      filled = std::max<Frames>(-start, 0);
      for (auto& channel : window_) std::fill_n(channel.begin(), filled, 0.0F);
      source_->seek(start + filled);
    }
    source_->read(window_[0].data() + filled, window_[1].data() + filled,
                  static_cast<std::size_t>(windowFrames_ - filled));
    windowStart_ = start;
  }

  std::unique_ptr<Decoder> source_;
  int sourceRate_;
  AudioFormat format_;
  FixedFrames step_;
  SincTable table_;
  const Kernels& kernels_ = fastestKernels();

  Frames windowFrames_;
  Frames windowStart_ = kForever;
  std::array<std::vector<float>, 2> window_;  ///< The source's frames for one chunk.
  std::array<std::array<float, kChunkFrames>, 2> chunk_{};
  Frames chunkIndex_ = -1;
  Frames position_ = 0;
};

}  // namespace

std::unique_ptr<Decoder> upsampled(std::unique_ptr<Decoder> source, int sampleRate) {
  if (source->format().sampleRate == sampleRate) return source;
  return std::make_unique<Upsampler>(std::move(source), sampleRate);
}

}  // namespace segue
