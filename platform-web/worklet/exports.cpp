// The engine's module as js/worklet.js sees it. Each instance of the module holds one engine.
#include <emscripten/em_macros.h>

#include <array>
#include <cstddef>
#include <cstdint>

#include "platform-web/worklet/paced_engine.hpp"
#include "platform-web/worklet/warm_up.hpp"

namespace {

segue::web::PacedEngine* engine = nullptr;
std::array<std::uint8_t, segue::web::kMaxCallBytes> inbox;
std::array<float, 2 * segue::web::kQuantumFrames> samples;

}  // namespace

extern "C" {

EM_IMPORT(segue_runner_take_asset)
void segue_runner_take_asset(std::uint32_t number, void* destination, std::size_t size);
EM_IMPORT(segue_runner_send_report) void segue_runner_send_report(const void* report, std::size_t size);

EMSCRIPTEN_KEEPALIVE void segue_engine_open(int sampleRate) {
  segue::web::warmUp(sampleRate);
  engine = new segue::web::PacedEngine(sampleRate, segue_runner_take_asset);
}

/// Where to put a `Call` for `segue_engine_receive`.
EMSCRIPTEN_KEEPALIVE void* segue_engine_inbox() { return inbox.data(); }

EMSCRIPTEN_KEEPALIVE void segue_engine_receive() { engine->receive(inbox); }

EMSCRIPTEN_KEEPALIVE void segue_engine_catch_up() { engine->catchUp(); }

/// At most a quantum, as interleaved stereo.
EMSCRIPTEN_KEEPALIVE const float* segue_engine_render(std::size_t frames) {
  engine->render(samples.data(), frames);
  return samples.data();
}

/// Sends a report, if one is due.
EMSCRIPTEN_KEEPALIVE void segue_engine_report() {
  const auto report = engine->takeReport();
  if (!report.empty()) segue_runner_send_report(report.data(), report.size());
}
}
