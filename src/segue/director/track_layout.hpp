#pragma once

#include <string>
#include <vector>

#include "segue/bank/bank.hpp"
#include "segue/decode/decoder.hpp"
#include "segue/engine/plan.hpp"

namespace segue {

/// A track's shape in its file's frames.
struct TrackLayout {
  FrameRange loop;
  Grid grid;
  std::vector<std::string> warnings;  ///< Each can follow the track's name.
};

/// The first stem decides the rate, the length and, unless the bank gives one, the loop.
[[nodiscard]] TrackLayout layOutTrack(const TrackDefinition& track, const AudioFileInfo& firstStem);

}  // namespace segue
