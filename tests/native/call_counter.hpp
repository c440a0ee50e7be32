// Counts a thread's calls to the allocator and to mutexes, by standing in for glibc's functions.
#pragma once

#include <functional>

namespace segue::test::native {

struct CallCounts {
  int allocations = 0;
  int frees = 0;
  int locks = 0;
  int codecAllocations =
      0;  ///< With frees. Those that libvorbis and libogg make themselves; they are not in the others.
};

/// Adds what `work` does on this thread to `counts`.
void countCalls(CallCounts& counts, const std::function<void()>& work);

}  // namespace segue::test::native
