#include <pthread.h>
#include <sched.h>

#include "system/os/os.hpp"

namespace segue {

void stopPreemptingOthers() {
  const sched_param noPriority{};
  pthread_setschedparam(pthread_self(), SCHED_BATCH, &noPriority);
}

}  // namespace segue
