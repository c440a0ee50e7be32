#include <SDL.h>
#include <emscripten.h>
#include <emscripten/val.h>

#include "demo/app.hpp"

namespace {

using emscripten::val;

/// A slot in the page's `localStorage`.
class PageSlot final : public demo::SlotStorage {
 public:
  PageSlot(val page, std::string name) : page_(std::move(page)), name_(std::move(name)) {}

  std::optional<std::string> readSlot() override {
    const val text = page_.call<val>("readSlot", name_);
    return text.isString() ? std::optional(text.as<std::string>()) : std::nullopt;
  }

  bool writeSlot(const std::string& text) override { return page_.call<bool>("writeSlot", name_, text); }

 private:
  val page_;
  std::string name_;
};

/// The game in a page. `Module.page` is the object that web/page.js makes.
class PageGame {
 public:
  bool open() {
    const val seed = page_["seed"];
    app_ = demo::App::open({.assetsFolder = "/assets/",
                            .bank = {page_["bankUrl"].as<std::string>()},
                            .save = &save_,
                            .autosave = &autosave_,
                            .seed = seed.isNumber() ? std::optional(seed.as<std::uint32_t>()) : std::nullopt,
                            .drawsPerSecond = page_["fps"].as<int>(),
                            .describe = [this](const std::string& json) { page_.call<void>("describe", json); },
                            .systemLetters =
                                [this](unsigned letter, float emPixels, int heightPixels) {
                                  return emscripten::convertJSArrayToNumberVector<std::uint8_t>(
                                      page_.call<val>("drawLetter", letter, emPixels, heightPixels));
                                }});
    if (!app_) page_.call<void>("fail", std::string(SDL_GetError()));
    return app_ != nullptr;
  }

  void frame() {
    takeDroppedFiles();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) app_->handle(event);
    app_->frame();
  }

 private:
  void takeDroppedFiles() {
    std::vector<demo::DroppedFile> files;
    for (const val& file : emscripten::vecFromJSArray<val>(page_.call<val>("takeDroppedFiles"))) {
      files.push_back(
          {file["path"].as<std::string>(), emscripten::convertJSArrayToNumberVector<std::uint8_t>(file["bytes"])});
    }
    if (!files.empty()) app_->drop(std::move(files));
  }

  val page_ = val::module_property("page");
  PageSlot save_{page_, "save"};
  PageSlot autosave_{page_, "autosave"};
  std::unique_ptr<demo::App> app_;
};

}  // namespace

int main() {
  static PageGame game;  // It outlives main, which returns to the browser.
  if (game.open()) emscripten_set_main_loop([] { game.frame(); }, 0, false);
}
