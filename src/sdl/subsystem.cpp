#include "sdl/subsystem.hpp"

#include <cstdint>
#include <utility>

namespace segue {

// SDL_Quit clears every hint, and that is the only trace of it that survives a new SDL_Init.
Subsystem::Subsystem(Uint32 flag)
    : flag_(flag), markerHint_("SEGUE_HOLDER_" + std::to_string(reinterpret_cast<std::uintptr_t>(this))) {
  SDL_SetHint(markerHint_.c_str(), "1");
}

Subsystem::~Subsystem() {
  if (held_ && !sdlHasQuit()) SDL_QuitSubSystem(flag_);
}

bool Subsystem::acquire() {
  if (held_) return true;
  // Starting SDL's events turns Ctrl-C into an event, which a game that has not started them would never read.
  const bool guardSignals =
      SDL_WasInit(SDL_INIT_EVENTS) == 0 && SDL_GetHintBoolean(SDL_HINT_NO_SIGNAL_HANDLERS, SDL_FALSE) == SDL_FALSE;
  if (guardSignals) SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  held_ = SDL_InitSubSystem(flag_) == 0;
  if (guardSignals) SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "0");
  return held_;
}

bool Subsystem::sdlHasQuit() const { return SDL_GetHint(markerHint_.c_str()) == nullptr; }

EventWatch::EventWatch(std::function<void(const SDL_Event&)> onEvent) : onEvent_(std::move(onEvent)) {
  if (events_.acquire()) SDL_AddEventWatch(see, this);
}

EventWatch::~EventWatch() { SDL_DelEventWatch(see, this); }

int SDLCALL EventWatch::see(void* self, SDL_Event* event) {
  static_cast<EventWatch*>(self)->onEvent_(*event);
  return 1;
}

}  // namespace segue
