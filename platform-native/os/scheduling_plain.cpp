#include "platform-native/os/os.hpp"

namespace segue {

// Here that would take a lower priority, which could starve a thread while it holds the lock that the game needs.
void stopPreemptingOthers() {}

}  // namespace segue
