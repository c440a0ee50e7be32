// A project to copy, for the desktop and the browser. Put a song of yours at assets/theme.ogg.
#include <segue/segue.hpp>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#else
#include <chrono>
#include <thread>
#endif

int main() {
  // Static, because in a browser the frames outlive main.
  static auto audio = segue::open({.bank = "assets/audio.json", .game = "my-game"});
  audio.onScreenChanged("menu");
  const auto frame = [] { audio.update(); };

#ifdef __EMSCRIPTEN__
  emscripten_set_main_loop(frame, 0, false);
#else
  for (int count = 0; count < 3600; ++count) {
    frame();
    std::this_thread::sleep_for(std::chrono::milliseconds(16));
  }
#endif
}
