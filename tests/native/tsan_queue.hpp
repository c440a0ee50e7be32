// ThreadSanitizer cannot see the fences in readerwriterqueue, which annotates them only for Clang. This does it for
// GCC.
#pragma once

#include <sanitizer/tsan_interface.h>

inline int queueFences;

#define AE_TSAN_ANNOTATE_RELEASE() __tsan_release(&queueFences)
#define AE_TSAN_ANNOTATE_ACQUIRE() __tsan_acquire(&queueFences)
