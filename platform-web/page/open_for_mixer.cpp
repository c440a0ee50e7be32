#include <chrono>
#include <memory>
#include <utility>

#include "platform-web/page/web_platform.hpp"
#include "segue/platform/metered_engine.hpp"
#include "segue/platform/sample_rate.hpp"
#include "segue/segue.hpp"

namespace segue {
namespace {

/// The game's own audio callback is the output, and unlocking it is the game's business.
class GameMixerPlatform final : public web::WebPlatform {
 public:
  GameMixerPlatform(Options& options, const SampleRate& rate)
      : WebPlatform(options), engine_(rate.hertz, std::chrono::steady_clock::now) {
    if (rate.problem) reportSoon(*rate.problem);
  }

  Output& output() override { return engine_; }

  bool render(float* interleavedStereo, std::size_t frames) override {
    engine_.render(interleavedStereo, frames);
    return true;
  }

 private:
  MeteredEngine engine_;
};

}  // namespace

AudioService openForMixer(Options options, int sampleRate) {
  auto platform = std::make_unique<GameMixerPlatform>(options, SampleRate(sampleRate));
  return openOn(std::move(platform), std::move(options));
}

}  // namespace segue
