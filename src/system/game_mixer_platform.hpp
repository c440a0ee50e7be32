#pragma once

#include <chrono>
#include <cstddef>

#include "segue/options.hpp"
#include "segue/platform/metered_engine.hpp"
#include "segue/platform/platform.hpp"
#include "segue/platform/sample_rate.hpp"

namespace segue {

/// Completes the desktop's or the page's platform for `openForMixer`: the game's own audio callback is the output. In
/// a browser, unlocking that output is the game's business.
template <typename BasePlatform>
class GameMixerPlatform final : public BasePlatform {
 public:
  GameMixerPlatform(Options& options, int sampleRate)
      : BasePlatform(options),
        rate_(sampleRate),
        engine_(rate_.hertz, std::chrono::steady_clock::now, this->jobRunner()) {}

  void start(PlatformListener& listener) override {
    BasePlatform::start(listener);
    if (rate_.problem) this->reportSoon(*rate_.problem);
  }

  Output& output() override { return engine_; }

  bool render(float* interleavedStereo, std::size_t frames) override {
    engine_.render(interleavedStereo, frames);
    return true;
  }

 private:
  SampleRate rate_;
  MeteredEngine engine_;
};

}  // namespace segue
