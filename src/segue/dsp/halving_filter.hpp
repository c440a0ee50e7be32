#pragma once

#include <array>
#include <cstddef>
#include <vector>

namespace segue {

/// The sharp low-pass that takes a voice from twice the output's rate down to it, for one range of steps. It is fixed
/// in the file's frames. At the highest step it is flat to 0.38 of the output's rate and 80 dB down from 0.54 of it,
/// and at a lower step both are lower by as much.
class HalvingFilter {
 public:
  static constexpr std::size_t kTaps = 40;
  /// Those of the frames that come a quarter of an output frame early. The late ones take them in reverse.
  using Weights = std::array<float, kTaps>;

  /// The range is at most a quarter of an octave.
  HalvingFilter(double lowestStep, double highestStep);

  /// `step` is within the range.
  [[nodiscard]] Weights weightsAt(double step) const;

 private:
  double lowestStep_;
  double stepBetweenRows_;
  std::vector<Weights> rows_;
};

}  // namespace segue
