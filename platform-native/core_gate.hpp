#pragma once

#include <mutex>

#include "platform-native/log.hpp"
#include "segue/platform/platform.hpp"

namespace segue {

/// The platform's lock, and the only way from a worker into the core. Workers share it, so it may outlive both.
class CoreGate {
 public:
  void lock() { mutex_.lock(); }
  void unlock() { mutex_.unlock(); }

  /// Under the lock.
  void open(PlatformListener& core) { core_ = &core; }
  /// Once this returns, nothing is in the core and nothing will get in.
  void close() {
    const std::lock_guard lock(mutex_);
    core_ = nullptr;
  }

  /// Calls `visit` with the core under the lock, then lets the core answer. False if the gate is closed.
  template <typename Visit>
  bool enter(const Visit& visit) {
    const std::lock_guard lock(mutex_);
    if (core_ == nullptr) return false;
    visit(*core_);
    core_->pump();
    return true;
  }

  void complete(const Completion& completion) {
    enter([&](PlatformListener&) {
      if (completion) completion();
    });
  }

  /// A problem that comes too late for the game's callback goes to standard error.
  void report(const Problem& problem) {
    if (!enter([&](PlatformListener& core) { core.onProblem(problem); })) logToStandardError(problem);
  }

 private:
  std::mutex mutex_;
  PlatformListener* core_ = nullptr;
};

}  // namespace segue
