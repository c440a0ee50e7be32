// Which member of one playlist comes next, in each of the three orders.
#pragma once

#include <cstddef>
#include <set>
#include <string>

#include "segue/director/track_picker.hpp"

namespace segue {

/// The members that may come next, leaving out those that have `failed`. It is empty if there is none.
[[nodiscard]] TrackSearch::Candidates findCandidates(const PlaylistDefinition& playlist, PlaylistHistory& history,
                                                     const std::set<std::string>& failed);

/// Takes one of the `indexes` out. Only a sequence leaves `random` alone.
[[nodiscard]] std::size_t takeCandidate(const PlaylistDefinition& playlist, std::vector<std::size_t>& indexes,
                                        Random& random);

}  // namespace segue
