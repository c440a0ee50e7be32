// A file with the sound that comes before it and after it. A resampler or an encoder that took those for silence would
// ring at both ends, which is a tick wherever the file loops or meets another.
#pragma once

#include <vector>

#include "segue/decode/decoder.hpp"
#include "tool/io/samples.hpp"

namespace segue::tool {

/// A place in some file, which may be the same one, that is played next to an end of this one.
struct Adjoining {
  Decoder* decoder = nullptr;
  Frames frame = 0;
};

class SurroundedAudio {
 public:
  /// It has silence on both sides. `decoder` must outlive it.
  explicit SurroundedAudio(Decoder& decoder) : decoder_(decoder) {}

  /// On each side, takes the first of these that meets the file with no click. If none does, the file's own sound is
  /// carried on, since it may yet meet a file that only the game knows of.
  void surround(const std::vector<Adjoining>& before, const std::vector<Adjoining>& after);

  /// Frame 0 is the file's first.
  [[nodiscard]] Samples read(FrameRange frames);

 private:
  Decoder& decoder_;
  Samples before_;
  Samples after_;
};

}  // namespace segue::tool
