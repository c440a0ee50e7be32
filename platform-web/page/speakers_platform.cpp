#include "platform-web/page/speakers_platform.hpp"

#include <algorithm>

namespace segue::web {

SpeakersPlatform::SpeakersPlatform(Options& options) : WebPlatform(options), remoteEngine_(this) {
  segue_host_open_speakers(this, options.useWorklet);
}

Frames SpeakersPlatform::heardFrame() const {
  return std::max<Frames>(0, static_cast<Frames>(segue_host_heard_frame(this)) - kRenderDelayFrames);
}

// What js/host.js calls for the speakers.
extern "C" {

EMSCRIPTEN_KEEPALIVE void segue_web_report_received(WebPlatform* platform, std::size_t size) {
  static_cast<SpeakersPlatform*>(platform)->remoteEngine().receiveReport(takeFromHost<Bytes>(size));
  platform->pump();
}

EMSCRIPTEN_KEEPALIVE void segue_web_engine_replaced(WebPlatform* platform) {
  static_cast<SpeakersPlatform*>(platform)->remoteEngine().forgetReports();
  platform->listener().onEngineReplaced();
  platform->pump();
}

EMSCRIPTEN_KEEPALIVE void segue_web_worklet_unavailable(WebPlatform* platform, std::size_t causeSize) {
  static_cast<SpeakersPlatform*>(platform)->onWorkletUnavailable(takeFromHost<std::string>(causeSize));
  platform->pump();
}
}

}  // namespace segue::web
