#pragma once

#include <vorbis/codec.h>

#include <vector>

#include "segue/decode/ogg_pages.hpp"

namespace segue {

/// Where a Vorbis stream's frames are among its pages.
struct VorbisTimeline {
  struct SeekPoint {
    Frames frame = 0;
    std::size_t offset = 0;  ///< Reading from this page on yields `frame` and all that follow.
  };

  std::size_t audioOffset = 0;  ///< The page on which the headers end.
  Frames firstFrame = 0;        ///< Where the first packet's output goes: below 0 if the start is to be trimmed.
  Frames origin = 0;            ///< The granule position of frame 0: above 0 if it was cut from a longer stream.
  Frames frames = 0;
  Frames guessedFrames = 0;  ///< Those of `frames` that come after the last position which was believed.
  bool cutShort = false;
  std::vector<SeekPoint> seekPoints;  ///< In order.
};

/// The frames that a packet adds to the one before it, given their block sizes. The first adds none.
[[nodiscard]] inline Frames framesAdded(long previousBlockSize, long blockSize) {
  return previousBlockSize == 0 ? 0 : (previousBlockSize + blockSize) / 4;
}

/// `reader` has just given the last of the headers. This reads the first page of audio, and the rest's headers alone.
[[nodiscard]] VorbisTimeline surveyVorbis(OggLink link, OggPacketReader& reader, vorbis_info& info);

}  // namespace segue
