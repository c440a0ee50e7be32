#include <algorithm>
#include <chrono>
#include <memory>
#include <string>
#include <utility>

#include "platform-native/native_platform.hpp"
#include "segue/base/limits.hpp"
#include "segue/platform/metered_engine.hpp"
#include "segue/segue.hpp"

namespace segue {
namespace {

/// The game's own audio callback is the output.
class GameMixerPlatform final : public NativePlatform {
 public:
  GameMixerPlatform(Options& options, int sampleRate)
      : NativePlatform(options),
        askedRate_(sampleRate),
        engine_(std::clamp(sampleRate, kMinSampleRate, kMaxSampleRate), std::chrono::steady_clock::now, jobRunner()) {}

  void start(PlatformListener& listener) override {
    NativePlatform::start(listener);
    if (askedRate_ == engine_.sampleRate()) return;
    const Problem problem{Severity::error, "a sample rate of " + std::to_string(askedRate_) +
                                               " Hz is out of range; rendering at " +
                                               std::to_string(engine_.sampleRate())};
    tellCore([problem](PlatformListener& core) { core.onProblem(problem); });
  }

  Output& output() override { return engine_; }

  bool render(float* interleavedStereo, std::size_t frames) override {
    engine_.render(interleavedStereo, frames);
    return true;
  }

 private:
  int askedRate_;
  MeteredEngine engine_;
};

}  // namespace

AudioService openForMixer(Options options, int sampleRate) {
  auto platform = std::make_unique<GameMixerPlatform>(options, sampleRate);
  return openOn(std::move(platform), std::move(options));
}

}  // namespace segue
