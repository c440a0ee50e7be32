#include "platform-web/page/web_platform.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "segue/bank/bank_paths.hpp"

namespace segue::web {
namespace {

/// A little more than the time between pumps.
constexpr double kLongestStepWhileLoadingMs = 120;

}  // namespace

void logToConsole(const Problem& problem) {
  segue_host_log(problem.severity == Severity::error, problem.message.data(), problem.message.size());
}

WebPlatform::WebPlatform(Options& options) : assets_(this, std::exchange(options.read, {})) {
  const std::string_view folder = folderOf(options.bank);
  segue_host_open(this, options.bank.data(), options.bank.size(), folder.data(), folder.size());
  if (!options.settings) settings_.emplace(this, options.game);
}

std::int64_t WebPlatform::nowMicroseconds() const {
  const double readingMs = segue_host_now_ms();
  const double stepMs = readingMs - std::exchange(lastReadingMs_, readingMs);
  // IndexedDB cannot answer while a starting game blocks the page, so that time does not count against it.
  elapsedMs_ += settings_ && settings_->isLoading() ? std::min(stepMs, kLongestStepWhileLoadingMs) : stepMs;
  return static_cast<std::int64_t>(elapsedMs_ * 1000);
}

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

EMSCRIPTEN_KEEPALIVE void segue_web_settings_loaded(WebPlatform* platform, int size) {
  platform->settingsStore()->finishLoading(takeTextIfAny(size));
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
