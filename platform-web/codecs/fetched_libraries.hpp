// Stands in, in the page and in the worklet, for the libraries that are modules of their own.
#pragma once

#include <cstddef>

namespace segue::web {

/// Call it as a seek index is copied in. A tracker module's holds an image, and the memory that
/// opening it will take is best made ready a little at a time.
void makeRoomForImage(std::size_t seekIndexBytes, std::size_t bytesSoFar);

}  // namespace segue::web
