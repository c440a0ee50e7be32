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
constexpr AssetId kFile{3};

void cueMusic(Engine& engine) {
  constexpr PlayerId kPlayer{1};
  engine.addToFile({kFile, sizeof kNoiseFile}, Bytes(std::begin(kNoiseFile), std::end(kNoiseFile)));
  const FileFrames length(kNoiseFrames);
  engine.openPlayer(
      {.id = kPlayer, .stemCount = 1, .stems = {{{kFile}}}, .layout = {kNoiseRate, length, {FileFrames(), length}}});

  Plan plan{.number = 1, .newestPlayer = kPlayer, .mix = {.gains = {.master = 1, .audible = 1, .buses = {1, 1}}}};
  plan.channels[0].cues = {{CueId{1}, kPlayer, {.audibleStems = 1}, {.fadesInFromSilence = true, .fadeInMs = 20}}};
  plan.mix.usesReverb = true;
  plan.mix.reverbSeconds = 1;
  plan.mix.buses[0][indexOf(MixKey::reverb)] = {1};
  plan.mix.buses[0][indexOf(MixKey::lowpassHz)] = {1000};
  engine.setPlan(plan);
}

/// Loud enough to wake the limiter.
void startEffects(Engine& engine) {
  VoiceId voice = VoiceId::none;
  engine.startVoice({.id = takeNextId(voice), .asset = kFile, .loop = {FileFrames(), FileFrames(kNoiseFrames)}}, {});
  for (const int channels : {1, 2}) {
    Clip clip;
    clip.layout = {
        .fileRate = kNoiseRate, .channels = channels, .samplesInFrame = 2, .frames = TimelineFrames(kNoiseFrames)};
    clip.samples.assign(static_cast<std::size_t>(2 * kNoiseFrames * channels), 0.5F);
    engine.addClip(static_cast<AssetId>(channels), std::move(clip));
    for (const float pitch : {1.0F, 1.1F, 1.6F, 2.5F, 4.5F, 8.0F}) {
      engine.startVoice({.id = takeNextId(voice), .asset = static_cast<AssetId>(channels)}, {.pitch = pitch});
    }
  }
}

}  // namespace

void warmUp(int sampleRate) {
  Engine engine(sampleRate);
  cueMusic(engine);
  startEffects(engine);
  std::array<float, 2 * kQuantumFrames> samples{};
  for (int quantum = 0; quantum < kQuanta; ++quantum) {
    engine.render(samples.data(), kQuantumFrames);
    while (engine.pollReport()) {
    }
  }
}

}  // namespace segue::web
