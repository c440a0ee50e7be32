#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace segue {

/// A place in a signal, or a distance, in frames with 32 bits after the point. Whole numbers make the result the same
/// on every platform and at every block size.
using FixedFrames = std::uint64_t;
inline constexpr int kFractionBits = 32;
inline constexpr FixedFrames kOneFrame = FixedFrames{1} << kFractionBits;

/// Source frames to each output frame. Rounded up, so that a place which is due exactly is not reached a frame late.
[[nodiscard]] FixedFrames stepBetween(double sourceRate, int outputRate);

/// sin(pi x) / (pi x)
[[nodiscard]] double sinc(double x);
/// A low-pass's weight at a distance of up to `halfWidth` frames, on no particular scale. `cutoff` is a share of the
/// rate.
[[nodiscard]] double windowedSinc(double distance, double cutoff, double halfWidth, double kaiserBeta);

/// A sinc filter, sampled at `2^phaseBits + 1` offsets from one frame to the next. For a place between
/// frames `n` and `n + 1`, a row weighs the frames from `n - framesBefore()` to `n + taps() / 2`.
class SincTable {
 public:
  /// For converting any signal at `step`: flat to 0.42 of the lower rate, and 80 dB down from 0.53 of it.
  [[nodiscard]] static SincTable forMusic(FixedFrames step);
  /// For converting at `step`, but to twice the rate: flat to 0.45 of the final rate, and 80 dB down from 1.52 of it.
  [[nodiscard]] static SincTable forTwiceTheRate(FixedFrames step);
  /// `kShortTaps` taps, for a signal that has been doubled; it has phases enough to use the nearest.
  [[nodiscard]] static SincTable forDoubled();

  static constexpr int kShortTaps = 8;
  static constexpr int kShortPhaseBits = 11;

  [[nodiscard]] int taps() const { return taps_; }  ///< A multiple of 8.
  [[nodiscard]] int framesBefore() const { return taps_ / 2 - 1; }
  [[nodiscard]] int phaseBits() const { return phaseBits_; }
  [[nodiscard]] const float* rows() const { return weights_.front().values; }

 private:
  struct Design {
    double taps = 0;  ///< To a frame of the lower rate.
    int phaseBits = 0;
    double cutoff = 0;  ///< As a share of the source's rate.
    double kaiserBeta = 0;
  };
  struct alignas(32) Octet {
    float values[8];  // NOLINT(*-avoid-c-arrays): rows run on from one octet to the next.
  };

  SincTable(int taps, int phaseBits);
  static SincTable windowed(const Design& design, FixedFrames step);
  [[nodiscard]] int phases() const { return 1 << phaseBits_; }
  void setRow(int phase, std::span<const double> weights);

  int taps_;
  int phaseBits_;
  std::vector<Octet> weights_;
};

}  // namespace segue
