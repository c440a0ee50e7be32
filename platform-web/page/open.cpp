#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "platform-web/page/speakers_platform.hpp"
#include "sdl/mixer_output.hpp"
#include "segue/segue.hpp"
#include "segue/service/open_on.hpp"

namespace segue {
namespace {

/// 43 ms at 48 kHz, which rides out a dropped frame or two.
constexpr int kFallbackBufferFrames = 2048;
constexpr std::int64_t kDeviceCheckIntervalMicroseconds = 90'000;

/// Plays in an AudioWorklet, or failing that through SDL2_mixer.
class GamePlatform final : public web::SpeakersPlatform {
 public:
  using SpeakersPlatform::SpeakersPlatform;

  void stop() override {
    if (mixer_) mixer_->close();
    SpeakersPlatform::stop();
  }

  EngineLink& engine() override { return mixer_ ? mixer_->engine() : SpeakersPlatform::engine(); }
  [[nodiscard]] OutputState state() const override { return mixer_ ? mixer_->state() : SpeakersPlatform::state(); }
  [[nodiscard]] int sampleRate() const override {
    return mixer_ ? mixer_->sampleRate() : SpeakersPlatform::sampleRate();
  }
  [[nodiscard]] Frames heardFrame() const override {
    return mixer_ ? mixer_->heardFrame() : SpeakersPlatform::heardFrame();
  }
  [[nodiscard]] float renderLoad() const override {
    return mixer_ ? mixer_->renderLoad() : SpeakersPlatform::renderLoad();
  }

  void onWorkletUnavailable(const std::string& cause) override {
    segue_host_use_sdl(this);
    mixer_.emplace(kFallbackBufferFrames);
    mixer_->setLocked(true);
    listener().onProblem({Severity::warning,
                          cause + "; playing through SDL2_mixer on the main thread, where a slow frame can be heard",
                          ProblemCode::output});
    listener().onEngineReplaced();
  }

  void pump() override {
    if (mixer_) checkSdlDevice();
    SpeakersPlatform::pump();
  }

 private:
  void checkSdlDevice() {
    mixer_->setLocked(!segue_host_sdl_is_heard());
    // It counts its calls to tell a frozen clock, so a burst of loads must not hurry them.
    if (nowMicroseconds() < nextDeviceCheckMicroseconds_) return;
    nextDeviceCheckMicroseconds_ = nowMicroseconds() + kDeviceCheckIntervalMicroseconds;
    if (const Completion news = mixer_->checkAndReopenDevice(listener())) news();
  }

  std::optional<SdlMixerOutput> mixer_;
  std::int64_t nextDeviceCheckMicroseconds_ = 0;
};

}  // namespace

AudioService open(Options options) {
  auto platform = std::make_unique<GamePlatform>(options);
  return openOn(std::move(platform), std::move(options));
}

}  // namespace segue
