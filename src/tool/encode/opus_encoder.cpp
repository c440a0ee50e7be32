// Opus in Ogg (RFC 7845).
#include <opus.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "segue/options.hpp"
#include "tool/encode/encoder.hpp"
#include "tool/encode/ogg_writer.hpp"

namespace segue::tool {
namespace {

constexpr Frames kPacketFrames = 960;
constexpr Frames kPacketsInRead = 64;
/// The encoder's filter against an offset takes this long to settle.
constexpr Frames kLeadInPackets = 25;
/// Of those, the decoder needs only the last few.
constexpr Frames kKeptLeadInPackets = 4;
constexpr int kMostPacketBytes = 1276;
constexpr Frames kBumpReachFrames = 480;
constexpr Frames kPacketsInTrial = 3;
constexpr int kTrials = 16;

int bitsPerSecond(const Encoding& encoding) {
  const double stereo = 32000 + 16000 * encoding.quality;
  return static_cast<int>(encoding.format.channels == 2 ? stereo : 0.6 * stereo);
}

void appendNumber(Bytes& bytes, std::uint64_t number, int byteCount) {
  for (int index = 0; index < byteCount; ++index) bytes.push_back(static_cast<std::uint8_t>(number >> 8 * index));
}

void appendText(Bytes& bytes, std::string_view text) {
  for (const char letter : text) bytes.push_back(static_cast<std::uint8_t>(letter));
}

void writeHeaders(OggWriter& ogg, const Encoding& encoding, Frames preSkip) {
  Bytes head;
  appendText(head, "OpusHead\1");
  appendNumber(head, encoding.format.channels, 1);
  appendNumber(head, preSkip, 2);
  appendNumber(head, kOpusSampleRate, 4);
  appendNumber(head, 0, 3);  // No gain, and the plain layout of channels.
  ogg.add(head, 0);
  ogg.endPage();

  Bytes tags;
  const auto appendSized = [&](const std::string& text) {
    appendNumber(tags, text.size(), 4);
    appendText(tags, text);
  };
  appendText(tags, "OpusTags");
  appendSized(opusEncoderVersion());
  appendNumber(tags, encoding.comments.size(), 4);
  std::ranges::for_each(encoding.comments, appendSized);
  ogg.add(tags, 0);
  ogg.endPage();
}

/// libopus lets the state of an encoder or a decoder be copied as bytes, so a copy of this can try a passage out.
class Coders {
 public:
  explicit Coders(int channels)
      : encoder_(wordsFor(opus_encoder_get_size(channels))), decoder_(wordsFor(opus_decoder_get_size(channels))) {}

  OpusEncoder* encoder() { return reinterpret_cast<OpusEncoder*>(encoder_.data()); }
  OpusDecoder* decoder() { return reinterpret_cast<OpusDecoder*>(decoder_.data()); }

 private:
  static std::size_t wordsFor(int bytes) { return static_cast<std::size_t>(bytes) / sizeof(std::uint64_t) + 1; }

  std::vector<std::uint64_t> encoder_;
  std::vector<std::uint64_t> decoder_;
};

/// The errors of lossy coding on the two sides of a seam have nothing to do with each other, so they meet in a step. To
/// prevent that tick, the packets there get all the bits that Opus allows, and the input a smooth bump that cancels the
/// error which is left.
struct Bump {
  Frames seam = 0;
  std::array<float, 2> heights{};
  bool isTuned = false;

  [[nodiscard]] float at(Frames frame, int channel) const {
    const double distance = static_cast<double>(frame - seam) / kBumpReachFrames;
    if (std::abs(distance) >= 1) return 0;
    return heights[channel] * static_cast<float>(0.5 + 0.5 * std::cos(std::numbers::pi * distance));
  }
};

class OpusFileEncoder {
 public:
  explicit OpusFileEncoder(const Encoding& encoding)
      : encoding_(encoding),
        channels_(encoding.format.channels),
        firstKeptFrame_(encoding.seams.empty() ? 0 : -kKeptLeadInPackets * kPacketFrames),
        coders_(channels_) {
    // A bump would upset one that came just before it, so of two such seams only the first that is listed has one.
    for (const Frames seam : encoding.seams) {
      const auto isNear = [&](const Bump& bump) { return std::abs(bump.seam - seam) < 2 * kPacketFrames; };
      if (std::ranges::none_of(bumps_, isNear)) bumps_.push_back({seam});
    }
  }

  Result<std::string> run() {
    if (const int error = start(); error != OPUS_OK) return failureOf(error);
    const Frames preSkip = delayFrames_ - firstKeptFrame_;
    const Frames lastGranule = preSkip + encoding_.format.frames;
    OggWriter ogg(encoding_.serial);
    writeHeaders(ogg, encoding_, preSkip);
    for (Frames frame = encoding_.seams.empty() ? 0 : -kLeadInPackets * kPacketFrames;; frame += kPacketFrames) {
      if (!readAhead(frame)) return Failure{"interrupted"};
      for (Bump& bump : bumps_) {
        if (!bump.isTuned && bump.seam - kBumpReachFrames < frame + kPacketFrames) tune(bump, frame);
      }
      const int size = code(coders_, frame);
      if (size < 0) return failureOf(size);
      if (frame < firstKeptFrame_) continue;
      const ByteView packet(packet_.data(), static_cast<std::size_t>(size));
      const Frames granule = frame + kPacketFrames - firstKeptFrame_;
      if (granule >= lastGranule) return ogg.finish(packet, lastGranule);
      ogg.add(packet, granule);
    }
  }

 private:
  static Failure failureOf(int error) { return {std::string("libopus failed: ") + opus_strerror(error)}; }

  int start() {
    // The modes for speech do not keep the waveform, which a seam needs. This application never uses them.
    const int application = encoding_.seams.empty() ? OPUS_APPLICATION_AUDIO : OPUS_APPLICATION_RESTRICTED_LOWDELAY;
    const int error = opus_encoder_init(coders_.encoder(), kOpusSampleRate, channels_, application);
    if (error != OPUS_OK) return error;
    opus_encoder_ctl(coders_.encoder(), OPUS_GET_LOOKAHEAD(&delayFrames_));
    opus_encoder_ctl(coders_.encoder(), OPUS_SET_COMPLEXITY(10));
    opus_encoder_ctl(coders_.encoder(), OPUS_SET_VBR_CONSTRAINT(0));
    return opus_decoder_init(coders_.decoder(), kOpusSampleRate, channels_);
  }

  /// Keeps enough of the input at hand to tune a bump. False if the work is to stop.
  bool readAhead(Frames frame) {
    if (input_ && frame + kPacketsInTrial * kPacketFrames <= inputStart_ + kPacketsInRead * kPacketFrames) return true;
    inputStart_ = frame;
    input_ = encoding_.read({frame, frame + kPacketsInRead * kPacketFrames});
    return input_.has_value();
  }

  [[nodiscard]] float inputAt(Frames frame, int channel) const { return (*input_)[channel][frame - inputStart_]; }

  /// Fills `packet_`, and `samples_` with what it decodes to if there are seams. Gives its size, or libopus's error.
  int code(Coders& coders, Frames start) {
    const auto isNear = [&](Frames seam) {
      return seam > start - 2 * kPacketFrames && seam < start + 2 * kPacketFrames;
    };
    const bool isAtSeam = std::ranges::any_of(encoding_.seams, isNear);
    for (Frames frame = 0; frame < kPacketFrames; ++frame) {
      for (int channel = 0; channel < channels_; ++channel) {
        float& sample = samples_[frame * channels_ + channel] = inputAt(start + frame, channel);
        if (!isAtSeam) continue;
        for (const Bump& bump : bumps_) sample += bump.at(start + frame, channel);
      }
    }
    // The first packet that is kept must not lean on those that are not.
    opus_encoder_ctl(coders.encoder(), OPUS_SET_PREDICTION_DISABLED(start < 0 && start <= firstKeptFrame_ ? 1 : 0));
    opus_encoder_ctl(coders.encoder(), OPUS_SET_BITRATE(isAtSeam ? OPUS_BITRATE_MAX : bitsPerSecond(encoding_)));
    const int size =
        opus_encode_float(coders.encoder(), samples_.data(), kPacketFrames, packet_.data(), kMostPacketBytes);
    if (size < 0 || bumps_.empty() || start < firstKeptFrame_) return size;
    const int frames = opus_decode_float(coders.decoder(), packet_.data(), size, samples_.data(), kPacketFrames, 0);
    return frames < 0 ? frames : size;
  }

  /// Tries the packets from `start` to the seam again and again, and keeps the heights that did best.
  void tune(Bump& bump, Frames start) {
    const Frames offset = bump.seam + delayFrames_ - start;
    std::array<float, 2> best{};
    float leastEnergy = HUGE_VALF;
    for (int trial = 0; trial < kTrials; ++trial) {
      Coders coders = coders_;
      for (Frames packet = 0; packet <= offset / kPacketFrames; ++packet) code(coders, start + packet * kPacketFrames);
      const std::array<float, 2> tried = bump.heights;
      float energy = 0;
      for (int channel = 0; channel < channels_; ++channel) {
        const float error = samples_[offset % kPacketFrames * channels_ + channel] - inputAt(bump.seam, channel);
        energy += error * error;
        // After the first trial, much of the error is chance.
        bump.heights[channel] -= trial == 0 ? error : error / 2;
      }
      if (energy < leastEnergy) best = tried;
      leastEnergy = std::min(leastEnergy, energy);
    }
    bump.heights = best;
    bump.isTuned = true;
  }

  const Encoding& encoding_;
  int channels_;
  Frames firstKeptFrame_;
  Coders coders_;
  opus_int32 delayFrames_ = 0;
  std::vector<Bump> bumps_;
  std::optional<Samples> input_;
  Frames inputStart_ = 0;
  std::array<float, 2 * kPacketFrames> samples_{};
  std::array<std::uint8_t, kMostPacketBytes> packet_{};
};

}  // namespace

Result<std::string> encodeOpus(const Encoding& encoding) { return OpusFileEncoder(encoding).run(); }

std::string opusEncoderVersion() { return opus_get_version_string(); }

}  // namespace segue::tool
