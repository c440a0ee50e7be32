#pragma once

#include <functional>

namespace segue {

/// The quick end of some slow work. It runs holding the platform's lock, and never once the platform has stopped.
using Completion = std::function<void()>;

/// Slow work that touches nothing shared. It runs without the lock, off the game's thread where there is another.
using Job = std::function<Completion()>;

}  // namespace segue
