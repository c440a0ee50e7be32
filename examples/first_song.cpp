// Plays the song that the bank gives the menu, for ten seconds.
#include <chrono>
#include <thread>

#include <segue/segue.hpp>

int main() {
  auto audio = segue::open({.bank = "examples/audio.json", .game = "first-song"});
  audio.onScreenChanged("menu");

  for (int frame = 0; frame < 600; ++frame) {  // Your game's loop.
    audio.update();
    std::this_thread::sleep_for(std::chrono::milliseconds(16));
  }
}
