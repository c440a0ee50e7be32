/* The first song again, through the C API. */
#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <segue/segue.h>

int main(void) {
  const segue_options options = {.bank = "examples/audio.json", .game = "from-c"};
  segue_service* audio = segue_open(&options);
  segue_on_screen_changed(audio, "menu", NULL, 0);

  for (int frame = 0; frame < 600 && !SDL_QuitRequested(); ++frame) {
    segue_update(audio);
    SDL_Delay(16);
  }
  segue_close(audio);
  return 0;
}
