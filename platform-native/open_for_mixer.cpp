#include <chrono>
#include <memory>
#include <utility>

#include "platform-native/native_platform.hpp"
#include "segue/platform/metered_engine.hpp"
#include "segue/platform/sample_rate.hpp"
#include "segue/segue.hpp"

namespace segue {
namespace {

/// The game's own audio callback is the output.
class GameMixerPlatform final : public NativePlatform {
 public:
  GameMixerPlatform(Options& options, SampleRate rate)
      : NativePlatform(options),
        rate_(std::move(rate)),
        engine_(rate_.hertz, std::chrono::steady_clock::now, jobRunner()) {}

  void start(PlatformListener& listener) override {
    NativePlatform::start(listener);
    if (rate_.problem) callCoreLater([problem = *rate_.problem](PlatformListener& core) { core.onProblem(problem); });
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

}  // namespace

AudioService openForMixer(Options options, int sampleRate) {
  auto platform = std::make_unique<GameMixerPlatform>(options, SampleRate(sampleRate));
  return openOn(std::move(platform), std::move(options));
}

}  // namespace segue
