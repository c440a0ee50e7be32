#pragma once

#include <array>
#include <optional>

#include "segue/decode/ogg_timeline.hpp"

namespace segue {

/// Gives a stream's packets of audio, each with its place.
class OggAudioReader {
 public:
  struct Packet {
    ogg_packet raw{};
    long blockSize = 0;
    FrameRange output;
    bool followsGap = false;  ///< It is the first since a seek, or since pages that are missing.
  };

  OggAudioReader(OggLink link, OggPacketMeasure measure, OggTimeline timeline);

  /// The packets start again with the one that yields `frame`, or with an earlier one.
  void seek(Frames frame);
  /// Null at the end. It lasts until the next call.
  Packet* next();

 private:
  void loseTrack();
  bool takePage();

  OggPacketReader reader_;
  OggPacketMeasure measure_;
  OggTimeline timeline_;

  std::array<Packet, 255> packets_;  ///< Of one page.
  std::size_t packetCount_ = 0;
  std::size_t nextPacket_ = 0;
  long lastBlockSize_ = 0;
  bool isInGap_ = true;
  std::optional<Frames> end_;  ///< Of the last of `packets_`. Unknown after a seek or a hole.
};

}  // namespace segue
