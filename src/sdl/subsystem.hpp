#pragma once

#include <SDL.h>

#include <functional>
#include <string>

namespace segue {

/// One counted reference to an SDL subsystem, which the destructor releases. SDL_Quit drops all references, so after it
/// the destructor releases nothing: if the game has started SDL again, that would take away the game's own reference.
class SubsystemReference {
 public:
  /// Holds nothing until `acquire`.
  explicit SubsystemReference(Uint32 flag);
  SubsystemReference(const SubsystemReference&) = delete;
  SubsystemReference& operator=(const SubsystemReference&) = delete;
  ~SubsystemReference();

  /// Starts the subsystem, without SDL's signal handlers. If it returns false, SDL_GetError says why.
  bool acquire();
  [[nodiscard]] bool isHeld() const { return held_; }
  [[nodiscard]] bool sdlHasQuit() const;

 private:
  Uint32 flag_;
  std::string markerHint_;
  bool held_ = false;
};

/// Sees each of SDL's events as it is queued, on the thread that queues it, and leaves it in the queue.
class EventWatch {
 public:
  explicit EventWatch(std::function<void(const SDL_Event&)> onEvent);
  EventWatch(const EventWatch&) = delete;
  EventWatch& operator=(const EventWatch&) = delete;
  ~EventWatch();

 private:
  static int SDLCALL forwardEvent(void* self, SDL_Event* event);

  SubsystemReference events_{SDL_INIT_EVENTS};
  std::function<void(const SDL_Event&)> onEvent_;
};

}  // namespace segue
