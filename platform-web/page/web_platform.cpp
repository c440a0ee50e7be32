#include "platform-web/page/web_platform.hpp"

#include <cmath>
#include <limits>
#include <utility>

namespace segue::web {

void logToConsole(const Problem& problem) {
  segue_host_log(problem.severity == Severity::error, problem.message.data(), problem.message.size());
}

WebPlatform::WebPlatform(Options& options) : assets_(this, std::exchange(options.read, {})) {
  segue_host_open(this, options.bank.data(), options.bank.size(), options.audioSession.data(),
                  options.audioSession.size());
  if (!options.settings) settings_.emplace(this, options.game);
}

std::int64_t WebPlatform::nowMicroseconds() const { return static_cast<std::int64_t>(segue_host_now_ms() * 1000); }

std::uint64_t WebPlatform::randomSeed() {
  return static_cast<std::uint64_t>(std::ldexp(segue_host_random(), std::numeric_limits<double>::digits));
}

void WebPlatform::pump() {
  for (Problem& problem : std::exchange(unreported_, {})) listener_->onProblem(std::move(problem));
  assets_.readWaiting();
  listener_->pump();
}

void WebPlatform::reportSoon(Problem problem) {
  unreported_.push_back(std::move(problem));
  segue_host_pump_soon(this);
}

// What js/host.js calls.
extern "C" {

EMSCRIPTEN_KEEPALIVE void segue_web_pump(WebPlatform* platform) { platform->pump(); }

EMSCRIPTEN_KEEPALIVE void segue_web_file_read(WebPlatform* platform, std::uint32_t request, std::size_t size) {
  platform->assets().finish(request, takeFromHost<Bytes>(size));
  platform->pump();
}

EMSCRIPTEN_KEEPALIVE void segue_web_file_failed(WebPlatform* platform, std::uint32_t request, std::size_t causeSize) {
  platform->assets().finish(request, Failure{takeFromHost<std::string>(causeSize)});
  platform->pump();
}

EMSCRIPTEN_KEEPALIVE void segue_web_file_too_large(WebPlatform* platform, std::uint32_t request) {
  platform->assets().refuseAsTooLarge(request);
  platform->pump();
}

EMSCRIPTEN_KEEPALIVE void segue_web_settings_answered(WebPlatform* platform) {
  const StoredSettings& store = *platform->settingsStore();
  store.listener().onLaterAnswer(store.latestAnswer());
  platform->pump();
}

EMSCRIPTEN_KEEPALIVE void segue_web_settings_saved(WebPlatform* platform) {
  platform->settingsStore()->listener().onSaved();
  platform->pump();
}

EMSCRIPTEN_KEEPALIVE void segue_web_focus_changed(WebPlatform* platform, bool focused) {
  platform->listener().onFocusChanged(focused);
  platform->pump();
}

EMSCRIPTEN_KEEPALIVE void segue_web_problem(WebPlatform* platform, bool isError, std::size_t size) {
  platform->listener().onProblem({isError ? Severity::error : Severity::warning, takeFromHost<std::string>(size)});
  platform->pump();
}
}

}  // namespace segue::web
