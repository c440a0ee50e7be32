#include <SDL.h>

#include <CLI/CLI.hpp>
#include <cstdio>

#include "demo/app.hpp"
#include "demo/platform/slot_file.hpp"
#include "demo/ui/asset_file.hpp"
#include "demo/ui/wording.hpp"

namespace {

constexpr Uint64 kLeastFrameMs = 15;  ///< For a display that does not pace the frames itself.

/// Takes over a string that SDL allocated.
std::string adopt(char* text) {
  std::string copy = text != nullptr ? text : "";
  SDL_free(text);
  return copy;
}

demo::DroppedFile readDropped(const std::string& path) {
  const std::string content = demo::loadFile(path).value_or("");
  return {demo::fileNameOf(path), {content.begin(), content.end()}, path};
}

void run(demo::App& app) {
  std::vector<demo::DroppedFile> dropped;
  for (;;) {
    const Uint64 start = SDL_GetTicks64();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      if (event.type == SDL_QUIT) return;
      if (event.type == SDL_DROPFILE) dropped.push_back(readDropped(adopt(event.drop.file)));
      if (event.type == SDL_DROPCOMPLETE && !dropped.empty()) app.drop(std::exchange(dropped, {}));
      app.handle(event);
    }
    app.frame();
    SDL_Delay(static_cast<Uint32>(kLeastFrameMs - std::min(kLeastFrameMs, SDL_GetTicks64() - start)));
  }
}

}  // namespace

int main(int argc, char** argv) {
  const std::string assets = adopt(SDL_GetBasePath()) + "assets/";
  demo::App::Setup setup{.assetsFolder = assets, .bank = {assets + "audio.json"}};
  bool describe = false;
  CLI::App command("Embersong, a small game that shows what Segue does", "segue-demo");
  command.add_option("--bank", setup.bank.path, "Play with another bank")->type_name("FILE");
  command.add_option("--width", setup.width, "The window's width")->check(CLI::Range(200, 8192));
  command.add_option("--height", setup.height, "The window's height")->check(CLI::Range(200, 8192));
  command.add_option("--fps", setup.drawsPerSecond, "Draw at most this often")->check(CLI::Range(1, 1000));
  command.add_option("--seed", setup.seed, "Deal the same cards every time");
  command.add_flag("--describe", describe, "Print what is on the screen and what is playing, as lines of JSON");
  CLI11_PARSE(command, argc, argv);

  const std::string preferences = adopt(SDL_GetPrefPath("", "embersong"));
  demo::SlotFile save(preferences, "save.json");
  demo::SlotFile autosave(preferences, "autosave.json");
  setup.save = &save;
  setup.autosave = &autosave;
  if (describe) {
    setup.describe = [](const std::string& line) {
      std::puts(line.c_str());
      std::fflush(stdout);
    };
  }
  auto app = demo::App::open(std::move(setup));
  if (!app) {
    std::fprintf(stderr, "segue-demo: cannot start: %s\n", SDL_GetError());
    return 1;
  }
  run(*app);
  app.reset();
  SDL_Quit();
  return 0;
}
