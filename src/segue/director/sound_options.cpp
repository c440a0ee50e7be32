#include "segue/director/sound_options.hpp"

#include <algorithm>
#include <cmath>

#include "segue/base/limits.hpp"

namespace segue {
namespace {

constexpr double kMaxBeat = 1e9;

}  // namespace

SoundOptions sanitised(SoundOptions options, ProblemLog& problems) {
  const auto replaceUnless = [&problems](bool isValid, float& value, float fallback, const char* message) {
    if (isValid && std::isfinite(value)) return;
    value = fallback;
    problems.reportOnce({Severity::warning, message, ProblemCode::badCall});
  };
  replaceUnless(options.volume >= 0, options.volume, 0, "a sound's volume was negative or not finite; 0 is used");
  replaceUnless(options.pitch > 0, options.pitch, 1, "a sound's pitch was not a finite number above 0; 1 is used");
  replaceUnless(true, options.pan, 0, "a sound's pan was not finite; 0 is used");
  if (options.position && !isUsable(*options.position, problems)) options.position.reset();
  if (options.atBeat && !(std::abs(*options.atBeat) < kMaxBeat)) {
    options.atBeat.reset();
    problems.reportOnce(
        {Severity::warning, "a sound's atBeat was not finite, or far too large; it plays now", ProblemCode::badCall});
  }
  if (options.atBeat && options.at) {
    problems.reportOnce(
        {Severity::warning, "a sound's at is ignored, since atBeat is given too", ProblemCode::badCall});
  }
  options.volume = std::min(options.volume, kMaxGain);
  options.pan = std::clamp(options.pan, -1.0F, 1.0F);
  return options;
}

bool isUsable(Position position, ProblemLog& problems) {
  if (std::isfinite(position.x) && std::isfinite(position.y)) return true;
  problems.reportOnce({Severity::warning, "a position was not finite, and is ignored", ProblemCode::badCall});
  return false;
}

}  // namespace segue
