// Turns the points that a bank writes into frames of a track's files.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "segue/bank/bank.hpp"
#include "segue/decode/decoder.hpp"
#include "segue/engine/plan.hpp"

namespace segue {

/// The first stem decides the rate and the length, and the loop, tempo and markers where the bank gives none. Each of
/// the `warnings` that it adds can follow the track's name.
[[nodiscard]] TrackLayout layOutTrack(const TrackDefinition& track, const AudioFileInfo& firstStem,
                                      std::vector<std::string>& warnings, FileFrames introLength = {});

struct Marker {
  FileFrames frame;
  std::string name;

  auto operator<=>(const Marker&) const = default;
};

/// Those of the layout, with their names.
[[nodiscard]] std::vector<Marker> markersOf(const TrackDefinition& track, const AudioFileInfo& firstStem,
                                            const TrackLayout& layout);

/// Nothing for beats or bars, if the track has no grid. It may lie past the end.
[[nodiscard]] std::optional<FileFrames> frameOf(const FilePoint& point, const TrackLayout& layout);

}  // namespace segue
