#include "segue/decode/ogg_audio_reader.hpp"

#include <utility>

namespace segue {

OggAudioReader::OggAudioReader(OggLink link, OggPacketMeasure measure, OggTimeline timeline)
    : reader_(link), measure_(std::move(measure)), timeline_(std::move(timeline)) {
  seek(-kForever);
}

void OggAudioReader::seek(Frames frame) {
  const auto& points = timeline_.seekPoints;
  const auto after = std::ranges::upper_bound(points, frame, {}, &OggTimeline::SeekPoint::frame);
  const bool fromStart = after == points.begin();
  reader_.restartAt(fromStart ? timeline_.audioOffset : std::prev(after)->offset);
  loseTrack();
  if (fromStart) end_ = timeline_.firstFrame;
  packetCount_ = nextPacket_ = 0;
}

OggAudioReader::Packet* OggAudioReader::next() {
  while (nextPacket_ == packetCount_) {
    if (!takePage()) return nullptr;
  }
  Packet& packet = packets_[nextPacket_++];
  packet.followsGap = std::exchange(isInGap_, false);
  return &packet;
}

void OggAudioReader::loseTrack() {
  end_.reset();
  lastBlockSize_ = 0;
  isInGap_ = true;
}

/// Takes the next page's packets, and places them: after those before if it can, or else by the page's position.
bool OggAudioReader::takePage() {
  packetCount_ = nextPacket_ = 0;
  if (!reader_.nextPage()) return false;
  if (reader_.afterHole()) loseTrack();

  Frames frames = 0;
  while (auto raw = reader_.packetOfPage()) {
    const long blockSize = measure_.blockSize(*raw);
    if (blockSize <= 0 || packetCount_ == packets_.size()) continue;
    const Frames start = frames;
    frames += measure_.framesAdded(std::exchange(lastBlockSize_, blockSize), blockSize);
    packets_[packetCount_++] = {*raw, blockSize, {start, frames}};
  }

  const auto granule = reader_.page().endsStream ? std::nullopt : reader_.page().granule();
  if (!end_ && granule && packetCount_ > 0) end_ = *granule - timeline_.origin - frames;
  if (!end_) {
    packetCount_ = 0;
    return true;
  }
  for (Packet& packet : std::span(packets_).first(packetCount_)) {
    packet.output = {packet.output.start + *end_, packet.output.end + *end_};
  }
  *end_ += frames;
  return true;
}

}  // namespace segue
