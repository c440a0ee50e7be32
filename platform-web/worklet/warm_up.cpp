#include "platform-web/worklet/warm_up.hpp"

#include <array>
#include <cstdint>
#include <iterator>
#include <utility>

#include "platform-web/worklet/protocol.hpp"
#include "segue/engine/engine.hpp"

namespace segue::web {
namespace {

// ffmpeg -f lavfi -i anoisesrc=d=0.1:r=44100:seed=1 -ac 2 -f wav - | oggenc -q -1 --serial 1 -o warm_up.ogg -
constexpr std::uint8_t kNoiseFile[] = {
#embed "warm_up.ogg"
};
constexpr int kNoiseRate = 44100;
constexpr Frames kNoiseFrames = 4410;
constexpr int kQuanta = 64;
constexpr std::uint32_t kId = 1;

void cueSong(Engine& engine) {
  engine.addFile(kId, Bytes(std::begin(kNoiseFile), std::end(kNoiseFile)));
  PlayerSpec song{.id = kId,
                  .stemCount = 1,
                  .sampleRate = kNoiseRate,
                  .length = kNoiseFrames,
                  .loop = {0, kNoiseFrames},
                  .grid = {}};
  song.stems[0].file = kId;
  engine.openPlayer(song);

  Plan plan{.number = 1, .newestSong = kId, .gains = {.master = 1, .audible = 1, .music = 1, .effects = {1}}};
  plan.cues[0] = {.songs = {kId}, .change = {.fadesInFromSilence = true, .fadeInMs = 20}};
  plan.controls[0] = {.id = kId, .audibleStems = 1};
  engine.setPlan(plan);
}

/// Loud enough to wake the limiter.
void startEffects(Engine& engine) {
  VoiceId voice = 0;
  for (const int channels : {1, 2}) {
    Clip clip;
    clip.layout = {.fileRate = kNoiseRate, .channels = channels, .oversampling = 2, .frames = kNoiseFrames};
    clip.samples.assign(static_cast<std::size_t>(channels * (kNoiseFrames + 2 * kClipMargin)), 0.5F);
    engine.addClip(static_cast<ClipId>(channels), std::move(clip));
    for (const float pitch : {1.0F, 1.1F, 2.5F}) {
      ++voice;
      engine.send({.voice = voice, .clip = static_cast<ClipId>(channels), .group = voice, .pitch = pitch});
    }
  }
}

}  // namespace

void warmUp(int sampleRate) {
  Engine engine(sampleRate);
  cueSong(engine);
  startEffects(engine);
  std::array<float, 2 * kQuantumFrames> samples{};
  for (int quantum = 0; quantum < kQuanta; ++quantum) {
    engine.render(samples.data(), kQuantumFrames);
    while (engine.pollReport()) {
    }
  }
}

}  // namespace segue::web
