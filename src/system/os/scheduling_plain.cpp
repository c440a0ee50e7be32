#include "system/os/os.hpp"

namespace segue {

// These systems offer only a lower priority, which could starve a worker while it holds the lock that the game needs.
// So this does nothing.
void stopPreemptingOthers() {}

}  // namespace segue
