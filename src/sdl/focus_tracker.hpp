#pragma once

#include <functional>

#include "sdl/subsystem.hpp"

namespace segue {

/// Follows the keyboard focus of the game's SDL windows, leaving every event in the queue for the game.
class FocusTracker {
 public:
  /// `onFocus` is called on whichever thread makes SDL's events, which is the game's as a rule.
  explicit FocusTracker(std::function<void(bool focused)> onFocus);

 private:
  EventWatch watch_;
};

}  // namespace segue
