#include "segue/dsp/sinc_table.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

namespace segue {
namespace {

/// The Bessel function I0(2 * sqrt(x)). libc++ has no cyl_bessel_i.
double besselOfRoot(double x) {
  double sum = 1;
  double term = 1;
  for (int k = 1; term > sum * 1e-9; ++k) {
    term *= x / (k * k);
    sum += term;
  }
  return sum;
}

using ShortRow = std::array<double, SincTable::kShortTaps>;

/// Solves by elimination; the matrix is positive definite, so it needs no pivots.
ShortRow solve(std::array<ShortRow, SincTable::kShortTaps> matrix, ShortRow values) {
  for (std::size_t pivot = 0; pivot < values.size(); ++pivot) {
    for (std::size_t row = 0; row < values.size(); ++row) {
      if (row == pivot) continue;
      const double share = matrix[row][pivot] / matrix[pivot][pivot];
      for (std::size_t column = pivot; column < values.size(); ++column) {
        matrix[row][column] -= share * matrix[pivot][column];
      }
      values[row] -= share * values[pivot];
    }
  }
  for (std::size_t row = 0; row < values.size(); ++row) values[row] /= matrix[row][row];
  return values;
}

}  // namespace

double sinc(double x) { return x == 0 ? 1 : std::sin(std::numbers::pi * x) / (std::numbers::pi * x); }

double windowedSinc(double distance, double cutoff, double halfWidth, double kaiserBeta) {
  const double inside = 1 - distance * distance / (halfWidth * halfWidth);
  return sinc(2 * cutoff * distance) * besselOfRoot(kaiserBeta * kaiserBeta / 4 * inside);
}

FixedFrames stepBetween(double sourceRate, int outputRate) {
  return static_cast<FixedFrames>(std::ceil(sourceRate / outputRate * static_cast<double>(kOneFrame)));
}

SincTable::SincTable(int taps, int phaseBits)
    : taps_(taps), phaseBits_(phaseBits), weights_(static_cast<std::size_t>((phases() + 1) * taps / 8)) {}

void SincTable::setRow(int phase, std::span<const double> weights) {
  // A row that sums to 1 adds no ripple to a constant.
  const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
  std::size_t index = static_cast<std::size_t>(phase) * weights.size();
  for (const double weight : weights) {
    weights_[index / 8].values[index % 8] = static_cast<float>(weight / sum);
    ++index;
  }
}

SincTable SincTable::windowed(const Design& design, FixedFrames step) {
  // Going down in rate lowers the cutoff. That takes more taps, but the smoother filter needs fewer phases.
  const double stretch = std::max(1.0, static_cast<double>(step) / static_cast<double>(kOneFrame));
  SincTable table(8 * static_cast<int>(std::ceil(design.taps * stretch / 8)),
                  std::max(1, design.phaseBits - std::ilogb(stretch)));
  const double halfWidth = table.taps() / 2.0;
  std::vector<double> row(static_cast<std::size_t>(table.taps()));
  for (int phase = 0; phase <= table.phases() / 2; ++phase) {
    double distance = -table.framesBefore() - static_cast<double>(phase) / table.phases();
    for (double& weight : row) {
      weight = windowedSinc(distance, design.cutoff / stretch, halfWidth, design.kaiserBeta);
      distance += 1;
    }
    table.setRow(phase, row);
    std::ranges::reverse(row);
    table.setRow(table.phases() - phase, row);
  }
  return table;
}

SincTable SincTable::forMusic(FixedFrames step) {
  return windowed({.taps = 48, .phaseBits = 8, .cutoff = 0.475, .kaiserBeta = 8}, step);
}

SincTable SincTable::forTwiceTheRate(FixedFrames step) {
  return windowed({.taps = 4.7, .phaseBits = 7, .cutoff = 0.97, .kaiserBeta = 8}, step);
}

// A doubled signal leaves over half of the spectrum empty. Fitting the sinc by least squares to the part that is used
// puts all 8 taps to work there, which a window would not.
SincTable SincTable::forDoubled() {
  constexpr double kUsedShareOfSpectrum = 0.44;
  const auto likeness = [](double distance) { return sinc(kUsedShareOfSpectrum * distance) + 1; };  // +1 favours 0 Hz.

  SincTable table(kShortTaps, kShortPhaseBits);
  std::array<ShortRow, kShortTaps> amongTaps{};
  for (std::size_t row = 0; row < amongTaps.size(); ++row) {
    for (std::size_t tap = 0; tap < amongTaps.size(); ++tap) {
      amongTaps[row][tap] = likeness(static_cast<double>(row) - static_cast<double>(tap));
    }
  }
  for (int phase = 0; phase < table.phases() / 2; ++phase) {
    // The kernel rounds a place down to its row, so each row is made for the middle of its range.
    const double place = table.framesBefore() + (phase + 0.5) / table.phases();
    ShortRow toPlace{};
    for (std::size_t tap = 0; tap < toPlace.size(); ++tap) toPlace[tap] = likeness(static_cast<double>(tap) - place);
    ShortRow row = solve(amongTaps, toPlace);
    table.setRow(phase, row);
    std::ranges::reverse(row);
    table.setRow(table.phases() - 1 - phase, row);
  }
  return table;
}

}  // namespace segue
