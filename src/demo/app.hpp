#pragma once

#include <functional>
#include <memory>
#include <string>

#include "demo/audio/dropped_files.hpp"
#include "demo/game/save_slot.hpp"
#include "demo/ui/letter_source.hpp"

union SDL_Event;

namespace demo {

/// The demo's window. A platform's `main` makes one, passes it SDL's events, and asks it for frames.
class App {
 public:
  struct Setup {
    std::string assetsFolder{};  ///< Holds art/ and fonts/, and ends with a separator.
    BankSource bank{};
    SlotStorage* save = nullptr;
    SlotStorage* autosave = nullptr;
    int width = 1280;
    int height = 720;
    std::optional<std::uint32_t> seed{};  ///< Fixes the cards that are dealt.
    int drawsPerSecond = 0;  ///< A limit for machines without a GPU, or 0. Input and the rules keep their pace.
    /// Takes the screen's description, as one line of JSON, whenever that changes.
    std::function<void(const std::string&)> describe{};
    LetterSource systemLetters{};  ///< For letters in that description which the game's own typefaces lack.
  };

  /// On failure it gives null, and `SDL_GetError` says why.
  [[nodiscard]] static std::unique_ptr<App> open(Setup setup);
  virtual ~App() = default;

  virtual void handle(const SDL_Event& event) = 0;
  virtual void frame() = 0;
  virtual void drop(std::vector<DroppedFile> files) = 0;
};

}  // namespace demo
