// The cost of the filters and the reverb, as a share of real time.
#include <algorithm>
#include <array>
#include <vector>

#include "inputs.hpp"
#include "measure.hpp"
#include "rows.hpp"
#include "segue/dsp/gliding_filter.hpp"
#include "segue/dsp/reverb.hpp"

namespace segue::bench {
namespace {

constexpr std::size_t kBuses = 11;
constexpr std::size_t kQuantumFrames = 128;
constexpr std::size_t kQuanta = 75;
constexpr double kSeconds = static_cast<double>(kQuanta * kQuantumFrames) / kRate;

using Quantum = std::array<float, kQuantumFrames>;

Quantum quantumOfNoise(unsigned seed) {
  Quantum quantum{};
  std::ranges::copy(noise(kQuantumFrames, seed), quantum.begin());
  return quantum;
}

struct FilteredBus {
  GlidingFilter lowPass{GlidingFilter::Kind::lowPass, kRate};
  GlidingFilter highPass{GlidingFilter::Kind::highPass, kRate};
};

/// Every bus is given `sound`. If `glides`, its filters are sent somewhere else before they arrive.
Work filtering(Quantum sound, bool glides) {
  return [sound, glides, buses = std::vector<FilteredBus>(kBuses), factor = 1.0F]() mutable {
    if (glides) factor = 3 - factor;
    for (FilteredBus& bus : buses) {
      bus.lowPass.aimAt(1000 * factor, OutputFrames(glides ? kRate : 0));
      bus.highPass.aimAt(100 * factor, OutputFrames(glides ? kRate : 0));
    }
    for (std::size_t quantum = 0; quantum < kQuanta; ++quantum) {
      for (FilteredBus& bus : buses) {
        Quantum left = sound;
        Quantum right = sound;
        bus.lowPass.process(left.data(), right.data(), kQuantumFrames);
        bus.highPass.process(left.data(), right.data(), kQuantumFrames);
      }
    }
  };
}

/// The reverb is given `sound`, after one quantum of noise if `isStruck`.
Work reverberating(Quantum sound, bool isStruck) {
  return [sound, isStruck, strike = quantumOfNoise(1), reverb = Reverb(kRate)]() mutable {
    for (std::size_t quantum = 0; quantum < kQuanta; ++quantum) {
      const Quantum& send = isStruck && quantum == 0 ? strike : sound;
      Quantum left{};
      Quantum right{};
      reverb.process(send.data(), send.data(), left.data(), right.data(), kQuantumFrames);
    }
    require(reverb.isIdle() != isStruck, "the reverb rings only if it is struck");
  };
}

}  // namespace

void mix() {
  const Quantum sound = quantumOfNoise(0);
  const std::vector<double> seconds =
      bestOf(40, {filtering(sound, false), filtering(sound, true), reverberating(sound, true), reverberating({}, true),
                  reverberating({}, false)});
  const std::array names{"steadyFilters", "glidingFilters", "reverb", "reverbTail", "idleReverb"};
  for (std::size_t i = 0; i < names.size(); ++i) report(names[i], seconds[i] / kSeconds);
}

}  // namespace segue::bench
