#include "segue/engine/timeline.hpp"

#include <algorithm>
#include <cmath>

namespace segue {
namespace {

/// Loop points are whole frames and beats are not. A beat this near to the loop's end is the one at its start, so that
/// the seam has exactly one.
constexpr double kSeamToleranceSeconds = 0.005;

}  // namespace

Timeline::Timeline(const PlayerSpec& spec)
    : length_(spec.length),
      loop_(spec.loop),
      grid_(spec.grid),
      seamToleranceFrames_(kSeamToleranceSeconds * spec.sampleRate) {
  if (spec.startFrame >= loop_.end) maxWraps_ = 0;  // It starts in its outro.
}

bool Timeline::setLooping(bool looping, Frames place) {
  if (looping == (maxWraps_ == kForever) || (looping && fileFrameAt(place) > loop_.end)) return false;
  maxWraps_ = looping ? kForever : wrapsBefore(place);
  return true;
}

Frames Timeline::wrapsBefore(Frames place) const {
  return place < loop_.end ? 0 : std::min((place - loop_.start) / loop_.length(), maxWraps_);
}

Frames Timeline::endOfPass(Frames place) const {
  const Frames wraps = wrapsBefore(place);
  return wraps * loop_.length() + (wraps < maxWraps_ ? loop_.end : length_);
}

Frames Timeline::end() const { return maxWraps_ == kForever ? kForever : maxWraps_ * loop_.length() + length_; }

std::optional<GridPoint> Timeline::nextGridPoint(double place, int beats) const {
  if (grid_.framesPerBeat <= 0) return std::nullopt;
  const double period = grid_.framesPerBeat * beats;
  for (int pass = 0; pass < 2; ++pass) {
    const auto inPass = static_cast<Frames>(std::floor(place + seamToleranceFrames_));
    const double origin = static_cast<double>(wrapsBefore(inPass) * loop_.length()) + grid_.firstBeat;
    const double count = std::max(0.0, std::ceil((place - origin) / period));
    const double passEnd = static_cast<double>(endOfPass(inPass)) - seamToleranceFrames_;
    if (origin + count * period < passEnd) {
      return GridPoint{origin + count * period, static_cast<std::int64_t>(count) * beats};
    }
    place = std::max(place, passEnd + 0.5);
  }
  return std::nullopt;
}

}  // namespace segue
