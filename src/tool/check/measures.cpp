#include "tool/check/measures.hpp"

#include <ebur128.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <memory>
#include <new>
#include <vector>

namespace segue::tool {
namespace {

constexpr Frames kChunkFrames = 4096;
/// About 5 ms each way: an attack this near to a jump hides it.
constexpr Frames kSeamFrames = 256;
constexpr float kQuietestClick = 0.01F;
constexpr float kClickOverSurroundings = 2;
constexpr float kLoudestSilence = 0.001F;
constexpr double kShortestGapSeconds = 0.005;
/// Sound breaks off if its RMS over this long before a silence is still at this level.
constexpr double kBreakSeconds = 0.05;
constexpr double kQuietestBreak = 0.01;

double decibels(double gain) { return 20 * std::log10(gain); }

struct MeterDeleter {
  void operator()(ebur128_state* meter) const { ebur128_destroy(&meter); }
};

/// How far each sample is from the straight line through the two before it, at the seam and away from it.
float jumpStandingOut(const std::vector<float>& samples, std::size_t seam) {
  float atSeam = 0;
  float around = 0;
  for (std::size_t index = 2; index < samples.size(); ++index) {
    const float surprise = std::abs(samples[index] - 2 * samples[index - 1] + samples[index - 2]);
    float& largest = index == seam || index == seam + 1 ? atSeam : around;
    largest = std::max(largest, surprise);
  }
  return atSeam > kClickOverSurroundings * around ? atSeam : 0;
}

/// The size of the stems' sum at each frame, in the louder channel.
std::vector<float> readSizes(std::span<Decoder* const> stems, FrameRange range) {
  std::vector<float> sizes(static_cast<std::size_t>(range.length()));
  Samples sum{sizes, sizes};
  Samples channels;
  for (Decoder* stem : stems) {
    stem->seek(std::min(range.start, stem->format().frames));
    readStereo(*stem, range.length(), channels);
    for (std::size_t side = 0; side < sum.size(); ++side) {
      std::ranges::transform(sum[side], channels[side], sum[side].begin(), std::plus());
    }
  }
  std::ranges::transform(sum[0], sum[1], sizes.begin(),
                         [](float left, float right) { return std::max(std::abs(left), std::abs(right)); });
  return sizes;
}

/// The frames of silence at the range's start, or at its end.
Frames countSilence(std::span<Decoder* const> stems, FrameRange range, bool atEnd) {
  // A seek may be slow, so each read is longer than the last.
  constexpr Frames kLongestRead = Frames{1} << 20;
  Frames count = 0;
  while (count < range.length()) {
    const Frames frames = std::min({range.length() - count, count + kChunkFrames, kLongestRead});
    const Frames start = atEnd ? range.end - count - frames : range.start + count;
    std::vector<float> sizes = readSizes(stems, {start, start + frames});
    if (atEnd) std::ranges::reverse(sizes);
    const auto sound = std::ranges::find_if(sizes, [](float size) { return size > kLoudestSilence; });
    count += sound - sizes.begin();
    if (sound != sizes.end()) break;
  }
  return count;
}

}  // namespace

Levels measureLevels(std::span<Decoder* const> stems) {
  const std::unique_ptr<ebur128_state, MeterDeleter> meter(
      ebur128_init(2, static_cast<unsigned>(stems.front()->format().sampleRate), EBUR128_MODE_I));
  if (!meter) throw std::bad_alloc();
  Frames length = 0;
  for (const Decoder* stem : stems) length = std::max(length, stem->format().frames);
  Samples channels;
  std::vector<float> mix;
  float peak = 0;
  for (Frames done = 0; done < length; done += kChunkFrames) {
    const Frames frames = std::min(kChunkFrames, length - done);
    mix.assign(2 * static_cast<std::size_t>(frames), 0);
    for (Decoder* stem : stems) {
      readStereo(*stem, frames, channels);
      for (std::size_t index = 0; index < mix.size(); ++index) mix[index] += channels[index % 2][index / 2];
    }
    for (const float sample : mix) peak = std::max(peak, std::abs(sample));
    ebur128_add_frames_float(meter.get(), mix.data(), mix.size() / 2);
  }
  Levels levels{.peakDb = decibels(peak)};
  ebur128_loudness_global(meter.get(), &levels.loudnessLufs);
  return levels;
}

std::optional<double> findClickAtSeam(Decoder& decoder, FrameRange loop) {
  const Frames frames = std::min(kSeamFrames, loop.length());
  Samples before;
  Samples after;
  decoder.seek(loop.end - frames);
  readStereo(decoder, frames, before);
  decoder.seek(loop.start);
  readStereo(decoder, frames, after);
  return findClickBetween(before, after);
}

std::optional<double> findClickBetween(const Samples& before, const Samples& after) {
  const Frames framesBefore = std::min<Frames>(kSeamFrames, std::ssize(before[0]));
  const Frames framesAfter = std::min<Frames>(kSeamFrames, std::ssize(after[0]));
  float jump = 0;
  for (std::size_t channel = 0; channel < before.size(); ++channel) {
    std::vector<float> joined(before[channel].end() - framesBefore, before[channel].end());
    joined.insert(joined.end(), after[channel].begin(), after[channel].begin() + framesAfter);
    jump = std::max(jump, jumpStandingOut(joined, static_cast<std::size_t>(framesBefore)));
  }
  return jump > kQuietestClick ? std::optional(decibels(jump)) : std::nullopt;
}

std::optional<FrameRange> findSoundBetweenSilences(std::span<Decoder* const> stems, FrameRange loop) {
  const double rate = stems.front()->format().sampleRate;
  FrameRange sound{loop.start + countSilence(stems, loop, /*atEnd=*/false), loop.end};
  sound.end -= countSilence(stems, sound, /*atEnd=*/true);
  const auto gapFrames = static_cast<double>(loop.length() - sound.length());
  if (sound.length() == 0 || gapFrames < kShortestGapSeconds * rate) return std::nullopt;

  const Frames breakFrames = std::min<Frames>(sound.length(), std::llround(kBreakSeconds * rate));
  double energy = 0;
  for (const double size : readSizes(stems, {sound.end - breakFrames, sound.end})) energy += size * size;
  return std::sqrt(energy / static_cast<double>(breakFrames)) > kQuietestBreak ? std::optional(sound) : std::nullopt;
}

}  // namespace segue::tool
