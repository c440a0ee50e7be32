#include "sdl/subsystem.hpp"

#include <cstdint>
#include <utility>

namespace segue {

// The marker hint is how `sdlHasQuit` knows. SDL_Quit clears every hint, and leaves no other trace that survives a new
// SDL_Init.
SubsystemReference::SubsystemReference(Uint32 flag)
    : flag_(flag), markerHint_("SEGUE_HOLDER_" + std::to_string(reinterpret_cast<std::uintptr_t>(this))) {
  SDL_SetHint(markerHint_.c_str(), "1");
}

SubsystemReference::~SubsystemReference() {
  if (held_ && !sdlHasQuit()) SDL_QuitSubSystem(flag_);
}

bool SubsystemReference::acquire() {
  if (held_) return true;
  // Starting SDL's events turns Ctrl-C into an event, which a game that has not started them would never read.
  const bool suppressSignalHandlers =
      SDL_WasInit(SDL_INIT_EVENTS) == 0 && SDL_GetHintBoolean(SDL_HINT_NO_SIGNAL_HANDLERS, SDL_FALSE) == SDL_FALSE;
  if (suppressSignalHandlers) SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  held_ = SDL_InitSubSystem(flag_) == 0;
  if (suppressSignalHandlers) SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "0");
  return held_;
}

bool SubsystemReference::sdlHasQuit() const { return SDL_GetHint(markerHint_.c_str()) == nullptr; }

EventWatch::EventWatch(std::function<void(const SDL_Event&)> onEvent) : onEvent_(std::move(onEvent)) {
  if (events_.acquire()) SDL_AddEventWatch(forwardEvent, this);
}

EventWatch::~EventWatch() { SDL_DelEventWatch(forwardEvent, this); }

int SDLCALL EventWatch::forwardEvent(void* self, SDL_Event* event) {
  static_cast<EventWatch*>(self)->onEvent_(*event);
  return 1;
}

}  // namespace segue
