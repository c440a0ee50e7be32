#include "platform-web/page/web_platform.hpp"

#include <cmath>
#include <limits>
#include <utility>

namespace segue::web {
namespace {

/// Of those that `HostProblem` in js/types.d.ts allows.
ProblemCode problemCodeNamed(std::string_view name) {
  for (const ProblemCode code : {ProblemCode::badCall, ProblemCode::network, ProblemCode::settings}) {
    if (name == nameOf(code)) return code;
  }
  return ProblemCode::output;
}

}  // namespace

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
  listener_->pump();
}

void WebPlatform::reportSoon(Problem problem) {
  unreported_.push_back(std::move(problem));
  segue_host_pump_soon(this);
}

// What js/host.js calls.
extern "C" {

EMSCRIPTEN_KEEPALIVE void segue_web_pump(WebPlatform* platform) { platform->pump(); }

EMSCRIPTEN_KEEPALIVE void segue_web_run_job(WebPlatform* platform) {
  platform->assets().runNextJob();
  platform->pump();
}

EMSCRIPTEN_KEEPALIVE void segue_web_file_sized(WebPlatform* platform, LoadId id, std::size_t bytes) {
  platform->assets().expect(id, bytes);
  platform->pump();
}

EMSCRIPTEN_KEEPALIVE void segue_web_file_grew(WebPlatform* platform, LoadId id, std::size_t size) {
  platform->assets().append(id, size);
  platform->pump();
}

EMSCRIPTEN_KEEPALIVE bool segue_web_file_holds(WebPlatform* platform, LoadId id, std::size_t start, std::size_t size) {
  return platform->assets().holds(id, start, takeFromHost<Bytes>(size));
}

EMSCRIPTEN_KEEPALIVE void segue_web_file_delayed(WebPlatform* platform, LoadId id, std::size_t causeSize) {
  platform->assets().delay(id, takeFromHost<std::string>(causeSize));
  platform->pump();
}

EMSCRIPTEN_KEEPALIVE void segue_web_file_ended(WebPlatform* platform, LoadId id) {
  platform->assets().finish(id);
  platform->pump();
}

EMSCRIPTEN_KEEPALIVE void segue_web_file_failed(WebPlatform* platform, LoadId id, std::size_t causeSize) {
  platform->assets().fail(id, {takeFromHost<std::string>(causeSize)});
  platform->pump();
}

EMSCRIPTEN_KEEPALIVE void segue_web_file_too_large(WebPlatform* platform, LoadId id) {
  platform->assets().refuseAsTooLarge(id);
  platform->pump();
}

EMSCRIPTEN_KEEPALIVE void segue_web_codec_answered(WebPlatform* platform, CodecLibrary library, int causeSize) {
  platform->assets().onCodecAnswered(library, takeTextIfAny(causeSize));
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

/// The code comes as its name.
EMSCRIPTEN_KEEPALIVE void segue_web_problem(WebPlatform* platform, bool isError, std::size_t messageSize,
                                            std::size_t codeSize, std::size_t pathSize) {
  platform->listener().onProblem({.severity = isError ? Severity::error : Severity::warning,
                                  .message = takeFromHost<std::string>(messageSize),
                                  .code = problemCodeNamed(takeFromHost<std::string>(codeSize)),
                                  .path = takeFromHost<std::string>(pathSize)});
  platform->pump();
}
}

}  // namespace segue::web
