// A game with an output of its own links segue::core, and calls render from its audio callback.
// Here that is a bare SDL device; it could as well be SDL3, OpenAL or an engine's mixer.
#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <segue/segue.hpp>

int main() {
  constexpr int kSampleRate = 48000;
  auto audio = segue::openForMixer({.bank = "examples/audio.json", .settings = segue::Settings{}}, kSampleRate);

  SDL_AudioSpec spec{};
  spec.freq = kSampleRate;
  spec.format = AUDIO_F32SYS;
  spec.channels = 2;
  spec.samples = 512;
  spec.userdata = &audio;
  spec.callback = [](void* service, Uint8* stream, int bytes) {
    static_cast<segue::AudioService*>(service)->render(reinterpret_cast<float*>(stream), bytes / (2 * sizeof(float)));
  };
  if (SDL_Init(SDL_INIT_AUDIO) != 0 || SDL_OpenAudio(&spec, nullptr) != 0) {
    SDL_Log("%s", SDL_GetError());
    return 1;
  }
  SDL_PauseAudio(0);

  audio.onScreenChanged("menu");
  for (int frame = 0; frame < 600 && !SDL_QuitRequested(); ++frame) {
    audio.update();
    SDL_Delay(16);
  }
  SDL_Quit();  // The callback must stop before the service ends.
}
