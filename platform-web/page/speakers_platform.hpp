#pragma once

#include <string>

#include "platform-web/page/remote_engine.hpp"
#include "platform-web/page/web_platform.hpp"

namespace segue::web {

/// A page that plays through js/speakers.js.
class SpeakersPlatform : public WebPlatform, public Output {
 public:
  explicit SpeakersPlatform(Options& options);

  Output& output() final { return *this; }

  EngineLink& engine() override { return remoteEngine_; }
  [[nodiscard]] OutputState state() const override { return static_cast<OutputState>(segue_host_output_state(this)); }
  [[nodiscard]] int sampleRate() const override { return segue_host_sample_rate(this); }
  [[nodiscard]] Frames heardFrame() const override;
  [[nodiscard]] float renderLoad() const override { return segue_host_render_load(this); }

  RemoteEngine& remoteEngine() { return remoteEngine_; }
  /// Comes at most once, and only if the JavaScript has no fallback of its own.
  virtual void onWorkletUnavailable(const std::string& /*cause*/) {}

 private:
  RemoteEngine remoteEngine_;
};

}  // namespace segue::web
