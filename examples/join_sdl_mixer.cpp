// A game that already uses SDL2_mixer keeps its device, its format and its chunks. Segue takes Mix_Music's place.
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <SDL_mixer.h>

#include <segue/segue.hpp>

namespace {

void play(Mix_Chunk* chunk) {
  auto audio = segue::open({.bank = "examples/audio.json", .game = "join-sdl-mixer"});
  audio.onScreenChanged("menu");

  for (int frame = 0; frame < 600 && !SDL_QuitRequested(); ++frame) {
    if (frame % 120 == 0) Mix_PlayChannel(-1, chunk, 0);
    audio.update();
    SDL_Delay(16);
  }
}  // The service ends here, before the game closes the device.

}  // namespace

int main() {
  if (SDL_Init(SDL_INIT_AUDIO) != 0 || Mix_OpenAudio(44100, AUDIO_S16SYS, 2, 1024) != 0) {
    SDL_Log("%s", SDL_GetError());
    return 1;
  }
  Mix_Chunk* chunk = Mix_LoadWAV("assets/sounds/coins.ogg");
  if (chunk == nullptr) SDL_Log("%s", Mix_GetError());

  play(chunk);

  Mix_FreeChunk(chunk);
  Mix_CloseAudio();
  SDL_Quit();
}
