#include <utility>

#include "segue/decode/formats.hpp"
#include "segue/decode/sniff.hpp"
#include "segue/decode/vorbis_books.hpp"
#include "segue/decode/vorbis_timeline.hpp"

namespace segue {
namespace {

class VorbisCodec final : public Codec {
 public:
  explicit VorbisCodec(OggLink link) : link_(link), reader_(link) { vorbis_info_init(&info_); }

  ~VorbisCodec() override {
    vorbis_block_clear(&block_);
    vorbis_dsp_clear(&dsp_);
    vorbis_info_clear(&info_);
  }

  /// Reads the headers, and describes the stream but for its codec.
  Result<Stream> open() {
    const Failure damaged{"it is Ogg Vorbis, but its headers are damaged or cut short"};
    OggPacketReader headers(link_);  // Not `reader_`, whose buffer would stay as large as the cover art.
    auto identity = headers.nextPacket();
    const bool hasComments = identity && readHeader(*identity) && headers.nextPacket();
    auto setup = hasComments ? headers.nextPacket() : std::nullopt;
    if (!setup) return damaged;
    const int sampleRate = static_cast<int>(info_.rate);
    if (auto refusal = checkFormat(info_.rate, info_.channels)) return *refusal;
    if (!codebooksAreModest(*setup) || !readHeader(*setup) || vorbis_synthesis_init(&dsp_, &info_) != 0) return damaged;
    vorbis_block_init(&dsp_, &block_);

    longBlockSize_ = vorbis_info_blocksize(&info_, 1);
    timeline_ = surveyVorbis(link_, headers, info_);
    seek(0);
    return Stream{nullptr,
                  sampleRate,
                  timeline_.frames,
                  vorbisSpeakers(info_.channels),
                  timeline_.cutShort,
                  timeline_.guessedFrames};
  }

  DecodedBlock decode(Frames frame) override {
    while (nextPacket_ < packetCount_ || takePage()) {
      if (nextPacket_ == packetCount_) continue;
      Packet& packet = packets_[nextPacket_++];
      // A frame needs its own packet and the one before, which it overlaps.
      if (packet.end + framesAdded(packet.blockSize, longBlockSize_) <= frame) {
        vorbis_synthesis_restart(&dsp_);
      } else if (const DecodedBlock block = synthesize(packet); block.frames > 0 && block.end() > frame) {
        return block;
      }
    }
    return DecodedBlock::nothingUntil(kForever);
  }

  void seek(Frames frame) override {
    const auto& points = timeline_.seekPoints;
    const auto after = std::ranges::upper_bound(points, frame, {}, &VorbisTimeline::SeekPoint::frame);
    const bool fromStart = after == points.begin();
    reader_.restartAt(fromStart ? timeline_.audioOffset : std::prev(after)->offset);
    loseTrack();
    if (fromStart) end_ = timeline_.firstFrame;
    packetCount_ = nextPacket_ = 0;
  }

 private:
  struct Packet {
    ogg_packet raw{};
    long blockSize = 0;
    Frames end = 0;  ///< Of its output.
  };

  bool readHeader(ogg_packet& packet) {
    // libvorbis only checks that it has had the comments. It would copy them all, and refuse a file for a flawed one.
    char vendor = 0;
    vorbis_comment comments{};
    comments.vendor = &vendor;
    return vorbis_synthesis_headerin(&info_, &comments, &packet) == 0;
  }

  void loseTrack() {
    end_.reset();
    lastBlockSize_ = 0;
    vorbis_synthesis_restart(&dsp_);
  }

  /// Takes the next page's packets, and places them: after those before if it can, or else by the page's position.
  bool takePage() {
    packetCount_ = nextPacket_ = 0;
    if (!reader_.nextPage()) return false;
    if (reader_.afterHole()) loseTrack();

    Frames frames = 0;
    while (auto raw = reader_.packetOfPage()) {
      const long blockSize = vorbis_packet_blocksize(&info_, &*raw);
      if (blockSize <= 0 || packetCount_ == packets_.size()) continue;
      frames += framesAdded(std::exchange(lastBlockSize_, blockSize), blockSize);
      packets_[packetCount_++] = {*raw, blockSize, frames};
    }

    const auto granule = reader_.page().endsStream ? std::nullopt : reader_.page().granule();
    if (!end_ && granule && packetCount_ > 0) end_ = *granule - timeline_.origin - frames;
    if (!end_) {
      packetCount_ = 0;
      return true;
    }
    for (Packet& packet : std::span(packets_).first(packetCount_)) packet.end += *end_;
    *end_ += frames;
    return true;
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
    DecodedBlock block{.start = packet.end - frames, .frames = frames};
    if (frames > 0) std::copy_n(channels, info_.channels, block.channels.begin());
    return block;
  }

  OggLink link_;
  OggPacketReader reader_;
  VorbisTimeline timeline_;
  vorbis_info info_{};
  vorbis_dsp_state dsp_{};
  vorbis_block block_{};
  long longBlockSize_ = 0;

  std::array<Packet, 255> packets_;  ///< Of one page.
  std::size_t packetCount_ = 0;
  std::size_t nextPacket_ = 0;
  long lastBlockSize_ = 0;
  std::optional<Frames> end_;  ///< Of the last of `packets_`. Unknown after a seek or a hole.
};

}  // namespace

Result<Streams> openOgg(ByteView file) {
  const std::vector<OggLink> links = findVorbisLinks(file);
  if (links.empty()) return describeOggWithoutVorbis(file);
  if (links.size() > kMaxChainedStreams) return tooManyStreams();

  Streams streams;
  for (const OggLink& link : links) {
    auto codec = std::make_unique<VorbisCodec>(link);
    auto stream = codec->open();
    if (stream) {
      stream->codec = std::move(codec);
      streams.push_back(std::move(*stream));
    } else if (streams.empty()) {
      return stream.failure();
    } else {
      streams.back().cutShort = true;
    }
  }
  return streams;
}

void visitOggComments(ByteView file, const std::function<void(ByteView)>& visit) {
  const std::vector<OggLink> links = findVorbisLinks(file);
  if (links.empty()) return;
  OggPacketReader reader(links.front());
  reader.nextPacket();
  if (const auto packet = reader.nextPacket()) visit(slice(bytesOf(*packet), sizeof "vorbis"));
}

}  // namespace segue
