// Where the frames of a Vorbis or an Opus stream are among its pages.
#pragma once

#include <functional>
#include <vector>

#include "segue/decode/ogg_pages.hpp"

namespace segue {

/// How a codec's packets count in frames.
struct OggPacketMeasure {
  /// 0 or less for a packet that is not audio.
  std::function<long(ogg_packet&)> blockSize;
  bool blocksOverlap = false;
  Frames mostFramesInPacket = 0;

  /// The frames that a packet adds to the one before it. Where blocks overlap, the first adds none.
  [[nodiscard]] Frames framesAdded(long previousSize, long size) const {
    if (!blocksOverlap) return size;
    return previousSize == 0 ? 0 : (previousSize + size) / 4;
  }
};

struct OggTimeline {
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

  /// Moves frame 0 this much later.
  void trimStart(Frames count);
};

/// `reader` has just given the last of the headers. This reads the first page of audio, and the rest's headers alone.
[[nodiscard]] OggTimeline surveyOgg(OggLink link, OggPacketReader& reader, const OggPacketMeasure& measure);

}  // namespace segue
