#include "native/sdl_game.hpp"

#include <cmath>
#include <numbers>

#include "support/signals.hpp"

namespace segue::test::native {
namespace {

Bytes probeFile() {
  const auto tone = [](Frames frame) {
    return 0.25 * std::sin(2 * std::numbers::pi * SdlGame::kProbeHz * frame / kRate);
  };
  const auto rise = [](Frames frame) { return SdlGame::kProbeRisePerSecond * (frame + 1) / kRate; };
  return wavOf(signalOf(Frames{9} * kRate, kRate, tone, rise));
}

}  // namespace

SdlGame::SdlGame() {
  static const Bytes kProbe = probeFile();
  files.write("probe.wav", kProbe);
  SDL_LogSetOutputFunction([](void*, int, SDL_LogPriority, const char*) {}, nullptr);  // The disk driver's warning.
  SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
  recordTo("out.raw");
  setDeviceRate(kRate);
}

SdlGame::~SdlGame() {
  audio = {};
  while (Mix_QuerySpec(nullptr, nullptr, nullptr) > 0) Mix_CloseAudio();
  SDL_Quit();
}

void SdlGame::recordTo(std::string_view name) const { SDL_setenv("SDL_DISKAUDIOFILE", files.path(name).c_str(), 1); }

void SdlGame::setDeviceRate(int sampleRate) {
  SDL_setenv("SDL_AUDIO_FREQUENCY", std::to_string(sampleRate).c_str(), 1);
}

void SdlGame::playProbe() {
  audio.define(R"({"tracks": {"probe": "probe.wav"}})");
  audio.playMusic("probe");
}

std::vector<float> SdlGame::recordProbe(std::string_view name, int sampleRate) {
  REQUIRE(runUntil([&] { return std::ssize(withoutSilence(recording(name))) >= sampleRate; }));
  return withoutSilence(recording(name));
}

std::vector<float> withoutSilence(std::vector<float> stereo) {
  std::size_t end = stereo.size();
  while (end > 0 && stereo[end - 1] == 0) end -= 2;
  std::size_t start = 0;
  while (start < end && stereo[start + 1] == 0) start += 2;
  return {stereo.data() + start, stereo.data() + end};
}

void checkProbeCarriesOn(const std::vector<float>& before, const std::vector<float>& after, int rateAfter) {
  // A rebuilt engine fades in, so measure from a fifth of a second on.
  constexpr double kSettled = 0.2;
  constexpr double kMeasured = 0.25;
  const auto first = static_cast<std::size_t>(kSettled * rateAfter);
  const double leftAt = before.back() / SdlGame::kProbeRisePerSecond;
  const double resumedAt = after.at(2 * first + 1) / SdlGame::kProbeRisePerSecond - kSettled;
  CHECK(leftAt > 0.4);
  CHECK(std::abs(resumedAt - leftAt) < 0.06);

  int cycles = 0;
  for (std::size_t frame = first; frame < first + static_cast<std::size_t>(kMeasured * rateAfter); ++frame) {
    if (after.at(2 * frame) < 0 && after.at(2 * frame + 2) >= 0) ++cycles;
  }
  CHECK(std::abs(cycles - SdlGame::kProbeHz * kMeasured) <= 1);
}

}  // namespace segue::test::native
