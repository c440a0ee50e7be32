#pragma once

#include <SDL.h>

#include <functional>
#include <string>

namespace segue {

/// One counted reference to an SDL subsystem. SDL_Quit voids all references, so after it this one gives nothing back,
/// even if the game has started SDL again.
class Subsystem {
 public:
  /// Holds nothing until `acquire`.
  explicit Subsystem(Uint32 flag);
  Subsystem(const Subsystem&) = delete;
  Subsystem& operator=(const Subsystem&) = delete;
  ~Subsystem();

  /// Whether it is held now; if not, SDL_GetError says why. Installs no signal handler.
  bool acquire();
  [[nodiscard]] bool isHeld() const { return held_; }
  [[nodiscard]] bool sdlHasQuit() const;

 private:
  Uint32 flag_;
  std::string markerHint_;
  bool held_ = false;
};

/// Sees each of SDL's events as it is queued, on the thread that queues it, and takes none.
class EventWatch {
 public:
  explicit EventWatch(std::function<void(const SDL_Event&)> onEvent);
  EventWatch(const EventWatch&) = delete;
  EventWatch& operator=(const EventWatch&) = delete;
  ~EventWatch();

 private:
  static int SDLCALL see(void* self, SDL_Event* event);

  Subsystem events_{SDL_INIT_EVENTS};
  std::function<void(const SDL_Event&)> onEvent_;
};

}  // namespace segue
