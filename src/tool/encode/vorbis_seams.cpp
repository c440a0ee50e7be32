#include "tool/encode/vorbis_seams.hpp"

#include <algorithm>
#include <cmath>
#include <new>

#include "segue/base/random.hpp"

namespace segue::tool {
namespace {

constexpr int kVariantsInRound = 96;
constexpr int kMostRounds = 16;
/// An error at a seam is left alone below -72 dBFS, or below this share of the sharpest turn of the sound near it.
constexpr float kQuietestStep = 0.00025F;
constexpr float kMaskedShare = 0.25F;
constexpr Frames kMaskingFrames = 128;
/// A variant differs from its block by up to this many times the block's error.
constexpr double kLargestChange = 1.5;
/// The slope over this many frames each way shifts low tones in time, which a gain cannot do.
constexpr std::size_t kSlopeFrames = 8;

struct Variant {
  Bytes packet;
  std::vector<float> errors;  ///< At the seams, with the other block as it was.
};

double energyOf(const std::vector<float>& samples) {
  double energy = 0;
  for (const double sample : samples) energy += sample * sample;
  return energy;
}

/// The error's size as a share of the sound's.
double errorShare(const Samples& decoded, const Samples& meant) {
  double error = 0;
  for (std::size_t side = 0; side < meant.size(); ++side) {
    for (std::size_t at = 0; at < meant[side].size(); ++at) error += std::pow(decoded[side][at] - meant[side][at], 2);
  }
  return std::sqrt(error / std::max(energyOf(meant[0]) + energyOf(meant[1]), error));
}

float sharpestTurnNear(const Samples& samples, Frames frame) {
  float sharpest = 0;
  for (const std::vector<float>& side : samples) {
    const Frames end = std::min<Frames>(frame + kMaskingFrames, std::ssize(side));
    for (Frames at = std::max<Frames>(frame - kMaskingFrames, 2); at < end; ++at) {
      sharpest = std::max(sharpest, std::abs(side[at] - 2 * side[at - 1] + side[at - 2]));
    }
  }
  return sharpest;
}

std::vector<float> errorsAt(const std::vector<Frames>& frames, const Samples& decoded, const Samples& meant) {
  std::vector<float> errors;
  for (const Frames frame : frames) {
    for (std::size_t side = 0; side < meant.size(); ++side) errors.push_back(decoded[side][frame] - meant[side][frame]);
  }
  return errors;
}

/// Each side gets a little of its own level and of its own slope, at random.
Samples varied(Samples samples, double share, Random& random) {
  const auto amount = [&] { return share * random.between(-1, 1); };
  for (std::vector<float>& side : samples) {
    std::vector<float> slope(side.size());
    for (std::size_t at = kSlopeFrames; at + kSlopeFrames < side.size(); ++at) {
      slope[at] = side[at + kSlopeFrames] - side[at - kSlopeFrames];
    }
    const double slopeEnergy = energyOf(slope);
    const double ofLevel = amount();
    const double ofSlope = slopeEnergy > 0 ? amount() * std::sqrt(energyOf(side) / slopeEnergy) : 0;
    for (std::size_t at = 0; at < side.size(); ++at) {
      side[at] += static_cast<float>(ofLevel * side[at] + ofSlope * slope[at]);
    }
  }
  return samples;
}

struct Pair {
  std::size_t first = 0;
  std::size_t second = 0;
  float largestError = HUGE_VALF;
};

/// Two blocks are overlapped and added, so a pair's errors follow from those of each. Both lists start with the block
/// as it was.
Pair findBestPair(const std::vector<Variant>& firsts, const std::vector<Variant>& seconds) {
  const std::vector<float>& original = firsts.front().errors;
  Pair best;
  for (std::size_t first = 0; first < firsts.size(); ++first) {
    for (std::size_t second = 0; second < seconds.size(); ++second) {
      float largest = 0;
      for (std::size_t at = 0; at < original.size() && largest < best.largestError; ++at) {
        largest = std::max(largest, std::abs(firsts[first].errors[at] + seconds[second].errors[at] - original[at]));
      }
      if (largest < best.largestError) best = {first, second, largest};
    }
  }
  return best;
}

}  // namespace

Bytes VorbisBlock::code(const Samples& samples) {
  for (int channel = 0; channel < state.vd->vi->channels; ++channel) {
    std::ranges::copy(samples[channel], state.pcm[channel]);
  }
  ogg_packet coded{};
  vorbis_analysis(&state, &coded);
  return {coded.packet, coded.packet + coded.bytes};
}

VorbisSeamMender::VorbisSeamMender(std::array<ogg_packet, 3>& headers, const Encoding& encoding) : encoding_(encoding) {
  vorbis_info_init(&info_);
  if (encoding.seams.empty()) return;
  vorbis_comment comments;
  vorbis_comment_init(&comments);
  for (ogg_packet& header : headers) vorbis_synthesis_headerin(&info_, &comments, &header);
  vorbis_comment_clear(&comments);
  if (vorbis_synthesis_init(&decoder_, &info_) != 0) throw std::bad_alloc();
  vorbis_block_init(&decoder_, &block_);
}

VorbisSeamMender::~VorbisSeamMender() {
  vorbis_block_clear(&block_);
  vorbis_dsp_clear(&decoder_);
  vorbis_info_clear(&info_);
}

Samples VorbisSeamMender::decode(const Bytes& first, const Bytes& second) {
  vorbis_synthesis_restart(&decoder_);
  for (const Bytes* bytes : {&first, &second}) {
    ogg_packet packet{};
    packet.packet = const_cast<std::uint8_t*>(bytes->data());  // libvorbis only reads it.
    packet.bytes = static_cast<long>(bytes->size());
    packet.granulepos = -1;
    vorbis_synthesis(&block_, &packet);
    vorbis_synthesis_blockin(&decoder_, &block_);
  }
  float** sides = nullptr;
  const int frames = vorbis_synthesis_pcmout(&decoder_, &sides);
  const float* right = sides[info_.channels - 1];
  return {std::vector(sides[0], sides[0] + frames), std::vector(right, right + frames)};
}

void VorbisSeamMender::mend(VorbisBlock& first, VorbisBlock& second) {
  const auto liesBetween = [&](Frames seam) { return seam > first.centre && seam <= second.centre; };
  if (std::ranges::none_of(encoding_.seams, liesBetween)) return;
  const std::optional<Samples> meant = encoding_.read({first.centre, second.centre});
  if (!meant) return;
  const Samples decoded = decode(first.packet, second.packet);

  std::vector<Frames> probes;
  float strictest = HUGE_VALF;
  for (const Frames seam : encoding_.seams) {
    if (!liesBetween(seam)) continue;
    const std::vector<Frames> sides{seam - 1 - first.centre, std::min(seam, second.centre - 1) - first.centre};
    const float allowed = std::max(kQuietestStep, kMaskedShare * sharpestTurnNear(*meant, sides[0]));
    const auto isHeard = [&](float error) { return std::abs(error) > allowed; };
    if (std::ranges::any_of(errorsAt(sides, decoded, *meant), isHeard)) {
      probes.insert(probes.end(), sides.begin(), sides.end());
      strictest = std::min(strictest, allowed);
    }
  }
  if (probes.empty()) return;

  const double share = kLargestChange * errorShare(decoded, *meant);
  std::vector<Variant> firsts{{first.packet, errorsAt(probes, decoded, *meant)}};
  std::vector<Variant> seconds{{second.packet, firsts.front().errors}};
  // The block whose centre is nearer has more say. One that was chosen for an earlier seam has to stay.
  const float shareOfSecond =
      first.isMended ? 1 : static_cast<float>(probes[0]) / static_cast<float>(decoded[0].size());
  Random random(0);
  Pair best;
  for (int round = 0; round < kMostRounds && best.largestError > strictest; ++round) {
    for (int count = 0; count < kVariantsInRound; ++count) {
      const bool isSecond = random.between(0, 1) < shareOfSecond;
      VorbisBlock& block = isSecond ? second : first;
      const Bytes packet = block.code(varied(block.input, share, random));
      const Samples tried = isSecond ? decode(first.packet, packet) : decode(packet, second.packet);
      (isSecond ? seconds : firsts).push_back({packet, errorsAt(probes, tried, *meant)});
    }
    best = findBestPair(firsts, seconds);
  }
  first.packet = firsts[best.first].packet;
  second.packet = seconds[best.second].packet;
  second.isMended = true;
}

}  // namespace segue::tool
