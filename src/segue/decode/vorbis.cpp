#include <vorbis/codec.h>

#include <utility>

#include "segue/decode/ogg_audio_reader.hpp"
#include "segue/decode/ogg_codecs.hpp"
#include "segue/decode/vorbis_books.hpp"

namespace segue {
namespace {

class VorbisCodec final : public Codec {
 public:
  VorbisCodec() { vorbis_info_init(&info_); }

  ~VorbisCodec() override {
    vorbis_block_clear(&block_);
    vorbis_dsp_clear(&dsp_);
    vorbis_info_clear(&info_);
  }

  /// Reads the headers, and describes the stream but for its codec.
  Result<Stream> open(OggLink link) {
    const Failure damaged{"it is Ogg Vorbis, but its headers are damaged or cut short"};
    OggPacketReader headers(link);  // Not that of `packets_`, whose buffer would stay as large as the cover art.
    auto identity = headers.nextPacket();
    const bool hasComments = identity && readHeader(*identity) && headers.nextPacket();
    auto setup = hasComments ? headers.nextPacket() : std::nullopt;
    if (!setup) return damaged;
    const int sampleRate = static_cast<int>(info_.rate);
    if (auto refusal = checkFormat(info_.rate, info_.channels)) return *refusal;
    if (!codebooksAreModest(*setup) || !readHeader(*setup) || vorbis_synthesis_init(&dsp_, &info_) != 0) return damaged;
    vorbis_block_init(&dsp_, &block_);

    longBlockSize_ = vorbis_info_blocksize(&info_, 1);
    measure_ = {[this](ogg_packet& packet) { return vorbis_packet_blocksize(&info_, &packet); }, /*blocksOverlap=*/true,
                longBlockSize_ / 2};
    OggTimeline timeline = surveyOgg(link, headers, measure_);
    Stream stream{nullptr,           sampleRate,
                  timeline.frames,   vorbisSpeakers(info_.channels),
                  timeline.cutShort, timeline.guessedFrames};
    packets_ = std::make_unique<OggAudioReader>(link, measure_, std::move(timeline));
    return stream;
  }

  DecodedBlock decode(Frames frame) override {
    while (Packet* packet = packets_->next()) {
      // A frame needs its own packet and the one before, which it overlaps.
      const bool isNeeded = packet->output.end + measure_.framesAdded(packet->blockSize, longBlockSize_) > frame;
      if (packet->followsGap || !isNeeded) vorbis_synthesis_restart(&dsp_);
      if (!isNeeded) continue;
      if (const DecodedBlock block = synthesize(*packet); block.frames > 0 && block.end() > frame) return block;
    }
    return DecodedBlock::nothingUntil(kForever);
  }

  void seek(Frames frame) override { packets_->seek(frame); }

 private:
  using Packet = OggAudioReader::Packet;

  bool readHeader(ogg_packet& packet) {
    // libvorbis only checks that it has had the comments. It would copy them all, and refuse a file for a flawed one.
    char vendor = 0;
    vorbis_comment comments{};
    comments.vendor = &vendor;
    return vorbis_synthesis_headerin(&info_, &comments, &packet) == 0;
  }

  DecodedBlock synthesize(Packet& packet) {
    // With no position, libvorbis trims nothing.
    packet.raw.granulepos = -1;
    if (vorbis_synthesis(&block_, &packet.raw) != 0 || vorbis_synthesis_blockin(&dsp_, &block_) != 0) {
      vorbis_synthesis_restart(&dsp_);
      return {};
    }
    float** channels = nullptr;
    const int frames = vorbis_synthesis_pcmout(&dsp_, &channels);
    vorbis_synthesis_read(&dsp_, frames);
    DecodedBlock block{.start = packet.output.end - frames, .frames = frames};
    if (frames > 0) std::copy_n(channels, info_.channels, block.channels.begin());
    return block;
  }

  vorbis_info info_{};
  vorbis_dsp_state dsp_{};
  vorbis_block block_{};
  long longBlockSize_ = 0;
  OggPacketMeasure measure_;
  std::unique_ptr<OggAudioReader> packets_;
};

}  // namespace

Result<Stream> openVorbis(OggLink link) {
  auto codec = std::make_unique<VorbisCodec>();
  auto stream = codec->open(link);
  if (stream) stream->codec = std::move(codec);
  return stream;
}

}  // namespace segue
