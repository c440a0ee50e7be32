#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "segue/base/limits.hpp"
#include "segue/events.hpp"

namespace segue {

/// An output rate that a game asked for, made usable.
struct SampleRate {
  explicit SampleRate(int asked) : hertz(std::clamp(asked, kMinSampleRate, kMaxSampleRate)) {
    if (hertz == asked) return;
    problem = {
        Severity::error,
        "a sample rate of " + std::to_string(asked) + " Hz is out of range; rendering at " + std::to_string(hertz),
        ProblemCode::badCall};
  }

  int hertz;
  std::optional<Problem> problem;
};

}  // namespace segue
