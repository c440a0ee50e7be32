#pragma once

#include <array>
#include <memory>
#include <vector>

#include "segue/decode/decoder.hpp"
#include "segue/engine/block.hpp"
#include "segue/engine/timeline.hpp"

namespace segue {

/// Gives one file's samples at any places of a song's timeline, decoding as it goes. Windows that follow on from each
/// other cost no seek; a stem that nobody asks for costs nothing.
class Source {
 public:
  Source(std::unique_ptr<Decoder> decoder, const PlayerSpec& spec, Frames maxWindowFrames);

  /// Valid until the next call. The first and last samples are held beyond the song's ends, so that a resampled song
  /// meets the next without a dip.
  StereoView window(const Timeline& timeline, FrameRange places);
  /// After the timeline has changed.
  void forget() { held_ = {}; }

  [[nodiscard]] bool damaged() const { return decoder_->damaged(); }

 private:
  using Channels = std::array<std::vector<float>, 2>;

  void decode(Frames fileFrame, Frames frames, Channels& into, Frames offset);
  void read(Frames fileFrame, Frames frames, Frames offset);
  void repeatFrame(Frames offset, FrameRange over);

  std::unique_ptr<Decoder> decoder_;
  AudioFormat format_;
  Frames decoderFrame_ = 0;
  Channels window_;
  FrameRange held_;  ///< The places in `window_`.
  Channels shortLoop_;
  FrameRange shortLoopFrames_;
};

}  // namespace segue
