#include <memory>
#include <utility>

#include "platform-native/native_platform.hpp"
#include "segue/segue.hpp"
#include "segue/service/open_on.hpp"
#include "system/game_mixer_platform.hpp"

namespace segue {

AudioService openForMixer(Options options, int sampleRate) {
  auto platform = std::make_unique<GameMixerPlatform<NativePlatform>>(options, sampleRate);
  return openOn(std::move(platform), std::move(options));
}

}  // namespace segue
