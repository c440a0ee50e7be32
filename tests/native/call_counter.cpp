#include "native/call_counter.hpp"

#include <dlfcn.h>
#include <pthread.h>

#include <cstddef>
#include <cstring>
#include <utility>

namespace segue::test::native {
namespace {

thread_local CallCounts* counting = nullptr;

/// `new` and `delete` come here from libstdc++, so they are never taken for a codec's.
void count(int CallCounts::*counter, const void* caller) {
  CallCounts* const counts = std::exchange(counting, nullptr);
  if (counts == nullptr) return;
  Dl_info library{};
  const bool isCodec =
      counter != &CallCounts::locks && dladdr(caller, &library) != 0 &&
      (std::strstr(library.dli_fname, "/libvorbis") != nullptr || std::strstr(library.dli_fname, "/libogg") != nullptr);
  ++(counts->*(isCodec ? &CallCounts::codecAllocations : counter));
  counting = counts;
}

}  // namespace

void countCalls(CallCounts& counts, const std::function<void()>& work) {
  counting = &counts;
  work();
  counting = nullptr;
}

}  // namespace segue::test::native

using segue::test::native::CallCounts;
using segue::test::native::count;

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved ones.
extern "C" {

void* __libc_malloc(std::size_t size);
void* __libc_calloc(std::size_t items, std::size_t size);
void* __libc_realloc(void* memory, std::size_t size);
void* __libc_memalign(std::size_t alignment, std::size_t size);
void __libc_free(void* memory);

void* malloc(std::size_t size) noexcept {
  count(&CallCounts::allocations, __builtin_return_address(0));
  return __libc_malloc(size);
}

void* calloc(std::size_t items, std::size_t size) noexcept {
  count(&CallCounts::allocations, __builtin_return_address(0));
  return __libc_calloc(items, size);
}

void* realloc(void* memory, std::size_t size) noexcept {
  count(&CallCounts::allocations, __builtin_return_address(0));
  return __libc_realloc(memory, size);
}

void* aligned_alloc(std::size_t alignment, std::size_t size) noexcept {
  count(&CallCounts::allocations, __builtin_return_address(0));
  return __libc_memalign(alignment, size);
}

void free(void* memory) noexcept {
  if (memory != nullptr) count(&CallCounts::frees, __builtin_return_address(0));
  __libc_free(memory);
}

int pthread_mutex_lock(pthread_mutex_t* mutex) noexcept {
  static const auto lock = reinterpret_cast<int (*)(pthread_mutex_t*)>(dlsym(RTLD_NEXT, "pthread_mutex_lock"));
  count(&CallCounts::locks, nullptr);
  return lock(mutex);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
