#pragma once

#include <algorithm>
#include <cstddef>

#include "segue/decode/decoder.hpp"

namespace segue::tool {

/// A stem's intro and its file as one stereo file, as a track plays them. Both must outlive it.
class JoinedDecoder final : public Decoder {
 public:
  /// The intro is cut or padded to `introFrames`. A stem that has none is silent for that long.
  JoinedDecoder(Decoder* intro, Frames introFrames, Decoder& file)
      : intro_(intro), introFrames_(introFrames), file_(file) {}

  [[nodiscard]] AudioFormat format() const override {
    return {file_.format().sampleRate, 2, introFrames_ + file_.format().frames};
  }

  void read(float* left, float* right, std::size_t frames) override {
    const auto inIntro = static_cast<std::size_t>(std::clamp<Frames>(introFrames_ - position_, 0, Frames(frames)));
    readPart(intro_, left, right, inIntro);
    readPart(&file_, left + inIntro, right + inIntro, frames - inIntro);
    position_ += static_cast<Frames>(frames);
  }

  void seek(Frames frame) override {
    position_ = frame;
    if (intro_ != nullptr && frame < introFrames_) intro_->seek(std::min(frame, intro_->format().frames));
    file_.seek(std::clamp<Frames>(frame - introFrames_, 0, file_.format().frames));
  }

  [[nodiscard]] bool damaged() const override { return file_.damaged() || (intro_ != nullptr && intro_->damaged()); }

 private:
  static void readPart(Decoder* part, float* left, float* right, std::size_t frames) {
    if (frames == 0) return;
    part != nullptr ? part->read(left, right, frames) : (void)std::fill_n(left, frames, 0.0F);
    if (part == nullptr || part->format().channels == 1) std::copy_n(left, frames, right);
  }

  Decoder* intro_;
  Frames introFrames_;
  Decoder& file_;
  Frames position_ = 0;
};

}  // namespace segue::tool
