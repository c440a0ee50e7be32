#include "sdl/focus_tracker.hpp"

#include <utility>

namespace segue {

FocusTracker::FocusTracker(std::function<void(bool focused)> onFocus)
    : watch_([onFocus = std::move(onFocus)](const SDL_Event& event) {
        if (event.type != SDL_WINDOWEVENT) return;
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) onFocus(true);
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) onFocus(false);
      }) {}

}  // namespace segue
