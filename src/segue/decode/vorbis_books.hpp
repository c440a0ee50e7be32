#pragma once

#include <ogg/ogg.h>

namespace segue {

/// Whether the codebooks in a Vorbis setup header are of a size that encoders make. A few bytes can describe millions
/// of entries, for which libvorbis would take gigabytes of heap, and more stack than there is.
[[nodiscard]] bool codebooksAreModest(const ogg_packet& setupHeader);

}  // namespace segue
