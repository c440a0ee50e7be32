#include "segue/decode/ogg_timeline.hpp"

namespace segue {
namespace {

/// Compares the first granule position with the frames that come before it. Gives the last block's size.
long findStart(OggPacketReader& reader, const OggPacketMeasure& measure, OggTimeline& timeline) {
  Frames frames = 0;
  long previousBlockSize = 0;
  do {
    while (auto packet = reader.packetOfPage()) {
      const long blockSize = measure.blockSize(*packet);
      if (blockSize <= 0) continue;
      frames += measure.framesAdded(previousBlockSize, blockSize);
      previousBlockSize = blockSize;
    }
    if (const auto granule = reader.page().granule(); granule && frames > 0) {
      timeline.origin = std::max<Frames>(*granule - frames, 0);
      // If this is the last page too, the frames to spare are at the end.
      if (!reader.page().endsStream) timeline.firstFrame = std::min<Frames>(*granule - frames, 0);
      break;
    }
  } while (reader.nextPage() && !reader.afterHole());
  return previousBlockSize;
}

/// Follows the pages, believing a granule position only as far as the packets before it could have come.
class PageSurvey {
 public:
  PageSurvey(OggTimeline& timeline, const OggPage& lastHeaderPage, Frames mostPerPacket)
      : timeline_(timeline),
        mostPerPacket_(mostPerPacket),
        sequence_(lastHeaderPage.sequence() - 1),
        packetOffset_(lastHeaderPage.offset) {}

  void add(const OggPage& page) {
    const int packets = page.packetsEnded();
    couldHaveAdded_ += (packets + packetsLostBefore(page)) * mostPerPacket_;
    if (!page.continuesPacket() || packets > 1) packetOffset_ = page.offset;
    if (packets == 0) return;

    const Frames frame = page.granule().value_or(-1) - timeline_.origin;
    if (frame >= timeline_.frames && frame <= timeline_.frames + couldHaveAdded_) {
      // The last page's position may leave out frames, so its packets cannot be placed by it.
      if (frame > timeline_.frames && !page.endsStream) timeline_.seekPoints.push_back({frame, packetOffset_});
      timeline_.frames = frame;
      couldHaveAdded_ = 0;
    }
    packetOffset_ = page.offset;
  }

  /// Frames that may follow the last position that was believed.
  [[nodiscard]] Frames unaccountedFrames() const { return couldHaveAdded_; }

 private:
  Frames packetsLostBefore(const OggPage& page) {
    constexpr Frames kMostPerPage = 255;
    const std::uint32_t lost = page.sequence() - sequence_ - 1;
    sequence_ = page.sequence();
    if (lost > losablePages_ || (lost > 0 && !page.intact())) return 0;
    losablePages_ -= lost;
    return lost * kMostPerPage;
  }

  OggTimeline& timeline_;
  Frames mostPerPacket_;
  std::uint32_t sequence_;
  std::size_t packetOffset_;  ///< The page on which the latest packet began.
  Frames couldHaveAdded_ = 0;
  std::uint32_t losablePages_ = 512;  ///< So that a small file cannot claim hours of lost audio.
};

}  // namespace

OggTimeline surveyOgg(OggLink link, OggPacketReader& reader, const OggPacketMeasure& measure) {
  const OggPage lastHeaderPage = reader.page();
  OggTimeline timeline;
  timeline.audioOffset = lastHeaderPage.offset;
  const long blockSize = findStart(reader, measure, timeline);

  PageSurvey survey(timeline, lastHeaderPage, measure.mostFramesInPacket);
  std::size_t offset = timeline.audioOffset;
  bool ended = false;
  while (const auto page = ended ? std::nullopt : findOggPage(link.pages, offset)) {
    offset = page->end();
    if (page->serial() != link.serial) continue;
    survey.add(*page);
    ended = page->endsStream && page->intact();
  }
  timeline.guessedFrames = survey.unaccountedFrames();
  // Opus's packets are seldom as long as they may be, and mostly all alike.
  if (!measure.blocksOverlap) timeline.guessedFrames = timeline.guessedFrames / measure.mostFramesInPacket * blockSize;
  timeline.frames += timeline.guessedFrames;
  // A recording of a broadcast has no last page either, but does not stop within one.
  timeline.cutShort = !ended && offset < link.pages.size();
  return timeline;
}

void OggTimeline::trimStart(Frames count) {
  firstFrame -= count;
  origin += count;
  frames -= count;
  for (SeekPoint& point : seekPoints) point.frame -= count;
}

}  // namespace segue
