// Opus in Ogg (RFC 7845). A packet's samples depend on all the packets before it, though less and less.
#include <utility>

#include "segue/decode/ogg_audio_reader.hpp"
#include "segue/decode/ogg_codecs.hpp"
#include "segue/decode/opus_setup.hpp"

namespace segue {

/// All that depends on the packets that have been decoded so far.
struct OpusHistory {
  std::unique_ptr<BlockDecoder> decoder;
  std::vector<float> samples;
  FrameRange decoded{kForever, kForever};  ///< The frames in `samples`. The decoder is ready for those that follow.
  FrameRange savedBefore{};                ///< The packet for which the decoder's saved state is ready.
};

namespace {

using StateChange = BlockDecoder::StateChange;

constexpr Frames kMostFramesInPacket = 5760;
/// Each of the usual packets of 20 ms only halves the error in a band's level, so the RFC's 80 ms are too few.
constexpr Frames kRunUpFrames = 9600;

bool holds(FrameRange range, Frames frame) { return frame >= range.start && frame < range.end; }

/// From its first two bytes (RFC 6716, section 3.1). 0 if it is not audio.
long framesInPacket(ogg_packet& packet) {
  const ByteView bytes = bytesOf(packet);
  if (bytes.empty()) return 0;
  const int configuration = bytes[0] >> 3;
  constexpr std::array<long, 4> kSpeechFrames{480, 960, 1920, 2880};
  long frames = 120L << (configuration & 3);
  if (configuration < 16) frames = kSpeechFrames[configuration & (configuration < 12 ? 3 : 1)];
  const std::array<long, 4> counts{1, 2, 2, byteAt(bytes, 1) & 63};
  frames *= counts[bytes[0] & 3];
  return frames <= kMostFramesInPacket ? frames : 0;
}

class OpusCodec final : public Codec {
 public:
  OpusCodec(std::unique_ptr<BlockDecoder> decoder, int channels, OggLink link, const OggPacketMeasure& measure,
            OggTimeline timeline)
      : channels_(channels),
        history_{std::move(decoder), std::vector<float>(static_cast<std::size_t>(kMostFramesInPacket * channels))},
        packets_(link, measure, std::move(timeline)) {}

  DecodedBlock decode(Frames frame) override {
    FrameRange& decoded = history_.decoded;
    while (decoded.start == kForever || decoded.end <= frame) {
      const OggAudioReader::Packet* packet = packets_.next();
      if (packet == nullptr) return DecodedBlock::nothingUntil(kForever);
      if (packet->output.end > skipUntil_) decodePacket(*packet, frame);
    }
    return DecodedBlock::interleaved(decoded.start, decoded.length(), history_.samples.data(), channels_);
  }

  void seek(Frames frame) override {
    FrameRange& decoded = history_.decoded;
    const bool isNear = frame >= decoded.start && frame <= decoded.end + kRunUpFrames;
    if (!holds(decoded, frame) && holds(history_.savedBefore, frame)) {
      history_.decoder->changeState(StateChange::restore);
      decoded = {history_.savedBefore.start, history_.savedBefore.start};
    } else if (!isNear) {
      decoded = {kForever, kForever};
    }
    // Near the start, the run-up takes in all that the encoder put before frame 0, and so is exact.
    const Frames runUpStart = frame > kRunUpFrames ? frame - kRunUpFrames : -kForever;
    skipUntil_ = decoded.start == kForever ? runUpStart : decoded.end;
    packets_.seek(skipUntil_);
    // The run-up is done here, since a seek may be made off the audio thread.
    static_cast<void>(decode(frame));
  }

  bool expectLoopTo(Frames frame) override {
    loopStart_ = frame;
    // A track may start after its loop does. If it passes that place instead, the state is saved again, exactly.
    if (frame > 0) seek(frame);
    return frame > 0;
  }

  bool takeOver(Codec& earlier) override {
    OpusHistory* history = earlier.opusHistory();
    if (history == nullptr || history->samples.size() != history_.samples.size()) return false;
    std::swap(history_, *history);
    return true;
  }

  OpusHistory* opusHistory() override { return &history_; }

 private:
  void decodePacket(const OggAudioReader::Packet& packet, Frames wantedFrame) {
    BlockDecoder& decoder = *history_.decoder;
    const FrameRange output = packet.output;
    if (output.start != history_.decoded.end) decoder.changeState(StateChange::forget);
    const bool isRunUp = output.end <= wantedFrame;
    if (!isRunUp && holds(output, loopStart_)) {
      decoder.changeState(StateChange::save);
      history_.savedBefore = output;
    }
    const auto out = std::span(history_.samples).first(static_cast<std::size_t>(output.length() * channels_));
    const bool isWhole = decoder.decode(bytesOf(packet.raw), out) == output.length();
    history_.decoded = {isWhole ? output.start : output.end, output.end};
  }

  int channels_;
  OpusHistory history_;
  OggAudioReader packets_;
  Frames skipUntil_ = -kForever;
  Frames loopStart_ = kForever;
};

}  // namespace

Result<Stream> openOpus(OggLink link) {
  const Failure damaged{"it is Opus, but its headers are damaged or cut short"};
  OggPacketReader headers(link);
  const auto identity = headers.nextPacket();
  const ByteView head = identity ? bytesOf(*identity) : ByteView();
  if (head.size() < 19 || head[8] > 15) return damaged;

  OpusSetup setup{.channels = head[9], .gainIn256thsOfDb = static_cast<std::int16_t>(littleEndian(head, 16, 2))};
  if (auto refusal = checkFormat(kOpusRate, setup.channels)) return *refusal;
  const Frames preSkip = littleEndian(head, 10, 2);
  const int layoutFamily = head[18];
  if (layoutFamily == 0) {
    setup.coupledStreams = setup.channels - 1;
  } else if (layoutFamily == 1 || layoutFamily == 255) {
    setup.streams = byteAt(head, 19);
    setup.coupledStreams = byteAt(head, 20);
    std::ranges::copy(slice(head, 21, kMaxChannels), setup.mapping.begin());
  } else {
    return Failure{"it is ambisonic Opus, whose channels are not speakers; export it as stereo"};
  }
  if (!headers.nextPacket()) return damaged;
  auto decoder = openBlockDecoder(CodecLibrary::opus, asBytes(setup));
  if (!decoder) return decoder.failure();

  const OggPacketMeasure measure{framesInPacket, /*blocksOverlap=*/false, kMostFramesInPacket};
  OggTimeline timeline = surveyOgg(link, headers, measure);
  timeline.trimStart(preSkip);
  Stream stream{nullptr,           kOpusRate,
                timeline.frames,   layoutFamily == 255 ? waveSpeakers(setup.channels) : vorbisSpeakers(setup.channels),
                timeline.cutShort, timeline.guessedFrames};
  stream.codec = std::make_unique<OpusCodec>(std::move(*decoder), setup.channels, link, measure, std::move(timeline));
  return stream;
}

}  // namespace segue
