#define SDL_MAIN_HANDLED
#include <SDL_mixer.h>
#include <sys/resource.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <random>
#include <thread>

#include "large_bank.hpp"
#include "measure.hpp"
#include "rows.hpp"

namespace segue::bench {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

void waitUntilReady(AudioService& audio) {
  for (int tries = 0; audio.status() != Status::playing || audio.inspect().soundBytes == 0; ++tries) {
    require(tries < 10000, "the bank loads");
    std::this_thread::sleep_for(1ms);
    audio.update();
  }
}

/// The wall's clock shows any wait for another thread, but on a busy machine also the turns that other programs take.
/// The thread's own time and the number of its waits tell those apart.
struct CallTimes {
  std::vector<double> wall;
  std::vector<double> busy;
  long waits = 0;

  void add(const Work& call) {
    rusage before{};
    rusage after{};
    double seconds = 0;
    const Work timed = [&] { seconds = wallSeconds(call); };
    getrusage(RUSAGE_THREAD, &before);
    busy.push_back(busySeconds(timed));
    getrusage(RUSAGE_THREAD, &after);
    wall.push_back(seconds);
    waits += after.ru_nvcsw - before.ru_nvcsw;
  }
};

void calls() {
  constexpr int kRules = 1000;
  constexpr int kTracks = 100;
  AudioService audio = openForMixer(largeBankOptions(kRules, kTracks, encodedFile("song.ogg")), kRate);
  const std::jthread device([&audio](const std::stop_token& stop) {
    Samples block(2 * kBlockFrames);
    for (; !stop.stop_requested(); std::this_thread::sleep_for(5ms)) audio.render(block.data(), kBlockFrames);
  });
  waitUntilReady(audio);

  std::map<std::string, CallTimes> times;
  for (int frame = 0; frame < 2000; ++frame) {
    // Each screen change asks for a 4:32 song that is not in memory, through one of the last rules.
    const Facts zone{{"zone", kRules - 1 - frame % kTracks}, {"health", 1}};
    const Facts unmatched{{"zone", -1}};
    times["update"].add([&] { audio.update(); });
    times["onScreenChanged"].add([&] { audio.onScreenChanged("level", zone); });
    times["setFacts"].add([&] { audio.setFacts(unmatched); });
    times["playSound"].add([&] { audio.playSound("click"); });
    times["nowPlaying"].add([&] { (void)audio.nowPlaying(); });
    std::this_thread::sleep_for(4ms);
  }
  require(audio.inspect().trackBytes > 0, "tracks were loading");
  for (const auto& [name, call] : times) {
    reportSpread(name + ".wall", call.wall);
    reportSpread(name + ".busy", call.busy);
    report(name + ".waits", static_cast<double>(call.waits));
  }
}

/// Notes when the first sample of a sound is due, counting from when SDL was handed its buffer.
struct DeviceTap {
  int sampleRate = 0;
  int frameBytes = 0;
  std::atomic<int> bufferFrames = 0;
  std::atomic<bool> listening = false;
  Clock::time_point heard;

  static void SDLCALL onBuffer(void* self, Uint8* stream, int bytes) {
    auto& tap = *static_cast<DeviceTap*>(self);
    tap.bufferFrames = bytes / tap.frameBytes;
    const auto silentBytes = std::find_if(stream, stream + bytes, [](Uint8 byte) { return byte != 0; }) - stream;
    if (!tap.listening || silentBytes == bytes) return;
    tap.heard = Clock::now() + std::chrono::nanoseconds(1s) * (silentBytes / tap.frameBytes) / tap.sampleRate;
    tap.listening = false;
  }
};

void latency() {
  const Options options = optionsFor(R"("sounds": {"click": "a"})", {{"a", wavOf(Samples(48, 0.5F))}});
  AudioService offline = openOffline(options, kRate);
  offline.playSound("click");
  Samples block(2 * kBlockFrames);
  offline.render(block.data(), kBlockFrames);
  const auto silentFrames =
      (std::ranges::find_if(block, [](float sample) { return sample > 0.25F; }) - block.begin()) / 2;
  report("engine", static_cast<double>(silentFrames) / kRate);

  SDL_setenv("SDL_AUDIODRIVER", "dummy", 0);
  DeviceTap tap;
  AudioService audio = open(options);
  waitUntilReady(audio);
  Uint16 format = 0;
  int channels = 0;
  Mix_QuerySpec(&tap.sampleRate, &format, &channels);
  tap.frameBytes = channels * SDL_AUDIO_BITSIZE(format) / 8;
  Mix_SetPostMix(DeviceTap::onBuffer, &tap);

  std::mt19937 random(1);
  std::vector<double> delays;
  while (delays.size() < 100) {
    std::this_thread::sleep_for(30ms + random() % 20000 * 1us);
    tap.listening = true;
    const Clock::time_point called = Clock::now();
    audio.playSound("click");
    for (; tap.listening; std::this_thread::sleep_for(1ms)) require(Clock::now() < called + 5s, "the sound comes");
    delays.push_back(std::chrono::duration<double>(tap.heard - called).count());
    audio.update();
  }
  reportSpread("device", delays);
  report("buffer", static_cast<double>(tap.bufferFrames) / tap.sampleRate);
}

}  // namespace

Rows platformRows() { return {{"calls", calls}, {"latency", latency}, {"loading", loading}}; }

}  // namespace segue::bench
