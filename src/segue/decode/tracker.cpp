// MOD, XM, S3M and IT. A module holds notes, so the only way to a place in it is to play there from an order's start.
#include <algorithm>
#include <utility>

#include "segue/decode/block_decoder.hpp"
#include "segue/decode/bytes.hpp"
#include "segue/decode/formats.hpp"
#include "segue/decode/tracker_song.hpp"

namespace segue {
namespace {

/// After a seek, ticks pass unheard behind a silence, a few for each step of it, which bounds the work of a render
/// call. A tick takes time for each voice that the module may have.
constexpr int kVoiceTicksInCatchUpStep = 2048;
constexpr int kMostTicksInCatchUpStep = 64;
constexpr Frames kFramesInCatchUpStep = 128;
/// A tick that starts further than this before a frame seldom reaches it, and so is not mixed.
constexpr Frames kUnheardBeyondFrames = 2048;
constexpr Frames kFadeInFrames = 128;

class TrackerCodec final : public Codec {
 public:
  TrackerCodec(std::unique_ptr<BlockDecoder> player, const TrackerSong& song)
      : player_(std::move(player)),
        song_(song),
        ticksInCatchUpStep_(std::min(kVoiceTicksInCatchUpStep / std::max(song.voices, 1), kMostTicksInCatchUpStep)) {}

  DecodedBlock decode(Frames frame) override {
    for (int ticks = 0; tick_.end <= frame; ++ticks) {
      if (ticks == ticksInCatchUpStep_) return silence(frame, kFramesInCatchUpStep);
      const bool isHeard = frame - tick_.end <= kUnheardBeyondFrames;
      const int frames = player_->decode(asBytes(std::exchange(request_, {})), isHeard ? samples_ : std::span<float>());
      if (frames == 0) return DecodedBlock::nothingUntil(kForever);
      tick_ = {tick_.end + (isHeard ? 0 : frames), tick_.end + frames};
    }
    if (frame < tick_.start) return silence(frame, tick_.start - frame);
    if (std::exchange(wasSilent_, false)) fadeInFrom(frame);
    return DecodedBlock::interleaved(tick_.start, tick_.length(), samples_.data(), 2);
  }

  void seek(Frames frame) override {
    // The song has gone back by itself, and the notes that are sounding ring on.
    if (song_.loopsByItself && frame == song_.loopStart && tick_.end >= song_.frames) {
      const Frames loopFrames = song_.frames - song_.loopStart;
      tick_ = {tick_.start - loopFrames, tick_.end - loopFrames};
      return;
    }
    const auto orders = std::span(song_.orders).first(static_cast<std::size_t>(song_.orderCount));
    const TrackerSong::Order& order =
        *std::prev(std::ranges::upper_bound(orders, frame, {}, &TrackerSong::Order::frame));
    if (tick_.end > order.frame && tick_.start <= frame) return;
    request_.orderNumber = order.number;
    tick_ = {order.frame, order.frame};
  }

 private:
  DecodedBlock silence(Frames start, Frames frames) {
    static constexpr float kZero = 0;
    wasSilent_ = true;
    return {.start = start, .frames = frames, .channels = {&kZero, &kZero}, .stride = 0};
  }

  void fadeInFrom(Frames frame) {
    const Frames frames = std::min(kFadeInFrames, tick_.end - frame);
    float* samples = samples_.data() + 2 * (frame - tick_.start);
    for (Frames i = 0; i < frames; ++i) {
      const float gain = static_cast<float>(i) / static_cast<float>(frames);
      samples[2 * i] *= gain;
      samples[2 * i + 1] *= gain;
    }
  }

  std::unique_ptr<BlockDecoder> player_;
  TrackerSong song_;
  int ticksInCatchUpStep_;
  TickRequest request_;
  FrameRange tick_;  ///< The frames in `samples_`. The next tick starts at their end.
  bool wasSilent_ = false;
  std::vector<float> samples_ = std::vector<float>(2 * kMostFramesInTick);
};

}  // namespace

// The seek index is the `TrackerSong`, and then the player's image.
Result<Streams> openTracker(ByteView file, ByteView seekIndex) {
  auto player = openBlockDecoder(CodecLibrary::tracker, file, slice(seekIndex, sizeof(TrackerSong)));
  if (!player) return player.failure();
  std::vector<std::uint8_t> survey;
  if (seekIndex.empty()) {
    survey.resize(sizeof(TrackerSong));
    (*player)->appendImage(survey);
    if (!(*player)->survey(std::span(survey).first(sizeof(TrackerSong)))) return damagedHeader(CodecLibrary::tracker);
    seekIndex = survey;
  }
  const auto song = fromBytes<TrackerSong>(seekIndex);
  if (song.isTooLong) {
    return Failure{"it is a tracker module that is longer than the limit of " + std::to_string(kMaxModuleMinutes) +
                   " minutes"};
  }
  return oneStream({.codec = std::make_unique<TrackerCodec>(std::move(*player), song),
                    .sampleRate = kTrackerRate,
                    .frames = song.frames,
                    .speakers = waveSpeakers(2),
                    .cutShort = song.lacksSamples,
                    .seekIndex = std::move(survey),
                    .loopStart = song.loopStart});
}

}  // namespace segue
