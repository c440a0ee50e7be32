// The errors of lossy coding on the two sides of a seam have nothing to do with each other, so they meet in a step. In
// soft, low music that is a tick. Vorbis cannot spend more bits on one place, but it can be given a block many times,
// each time changed by no more than its own error. Of those codings, this keeps the ones that are right at the seam.
#pragma once

#include <vorbis/codec.h>

#include <array>
#include <vector>

#include "segue/options.hpp"
#include "tool/encode/encoder.hpp"

namespace segue::tool {

/// One block on its way through the encoder.
struct VorbisBlock {
  vorbis_block state{};
  Samples input;      ///< Coding a block spoils its own copy.
  Frames centre = 0;  ///< In the file. Its packet completes the frames before this one.
  Bytes packet;
  bool isMended = false;

  /// Codes `samples` in place of the block's own.
  [[nodiscard]] Bytes code(const Samples& samples);
};

class VorbisSeamMender {
 public:
  /// `headers` are those of the stream.
  VorbisSeamMender(std::array<ogg_packet, 3>& headers, const Encoding& encoding);
  VorbisSeamMender(const VorbisSeamMender&) = delete;
  VorbisSeamMender& operator=(const VorbisSeamMender&) = delete;
  ~VorbisSeamMender();

  /// May replace the packets of two blocks that follow each other, if a seam lies between their centres.
  void mend(VorbisBlock& first, VorbisBlock& second);

 private:
  /// The frames between the centres of the two packets' blocks.
  Samples decode(const Bytes& first, const Bytes& second);

  const Encoding& encoding_;
  vorbis_info info_{};
  vorbis_dsp_state decoder_{};
  vorbis_block block_{};
};

}  // namespace segue::tool
