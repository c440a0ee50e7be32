#include "tool/commands.hpp"
#include "tool/io/console.hpp"

namespace segue::tool {

bool canPlay() { return false; }

int play(const PlayRequest& /*request*/) {
  Console console;
  console.error("this build of segue has no sound output; use render, or the desktop build with SDL2");
  return console.exitCode();
}

}  // namespace segue::tool
