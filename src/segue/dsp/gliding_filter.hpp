#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "segue/base/frames.hpp"

namespace segue {

/// A stereo low-pass or high-pass of 12 dB an octave, 3 dB down at a frequency that glides in octaves. It comes into
/// use from the end of the range where it passes everything, and goes out of use the same way. Its samples do not
/// depend on how the frames are divided among calls. For one thread.
class GlidingFilter {
 public:
  enum class Kind : std::uint8_t { lowPass, highPass };

  /// In place of a frequency.
  static constexpr float kOff = 0;
  /// A quicker glide would click, so it takes this long.
  static constexpr float kShortestGlideMs = 20;

  /// It starts out of use.
  GlidingFilter(Kind kind, int sampleRate);

  /// Goes on undisturbed if it is heading there already. A low-pass at half the rate or more is off. Any other
  /// frequency is kept between 1 Hz and 0.46 of the rate.
  void aimAt(float hertz, OutputFrames frames);
  /// Ends the glide at once, and forgets the sound so far. For when nothing is going through it.
  void settle();
  /// Filters in place, and moves the glide on. Out of use, it returns at once.
  void process(float* left, float* right, std::size_t frames);

  [[nodiscard]] bool isInUse() const { return target_ != kOff || framesLeft_ > 0; }
  /// Whether it would still make a sound if it were given silence.
  [[nodiscard]] bool isRinging() const { return band_ != Sides{} || low_ != Sides{}; }
  /// Where the glide is now, or `kOff`.
  [[nodiscard]] float hertz() const { return isInUse() ? static_cast<float>(hertz_) : kOff; }

 private:
  struct Weights;
  using Sides = std::array<float, 2>;

  /// Where the glide to `target_` ends.
  [[nodiscard]] double lastHertz() const;
  /// Moves any glide on by `frames`, and writes the weights of each of them.
  void glide(Weights& weights, int frames);
  /// With a `stride` of 0, all frames take the first weights.
  void filter(const Weights& weights, std::size_t stride, float* left, float* right, std::size_t frames);

  Kind kind_;
  float sampleRate_;
  int fadeFrames_;
  float target_ = kOff;
  Frames framesLeft_ = 0;
  double hertz_ = 0;
  double ratioPerFrame_ = 1;
  int framesFadedIn_ = 0;  ///< From the untouched sound at 0 to the filtered one at `fadeFrames_`.
  Sides band_{};           ///< The first integrator.
  Sides low_{};            ///< The second.
  std::size_t framesIntoTick_ = 0;
};

}  // namespace segue
