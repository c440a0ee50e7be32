#pragma once

#include <algorithm>
#include <chrono>
#include <mutex>
#include <utility>
#include <vector>

#include "platform-native/worker.hpp"
#include "segue/platform/platform.hpp"
#include "system/log.hpp"

namespace segue {

/// The lock that lets one thread at a time into the core. A worker reaches the core only through it, and shares its
/// ownership, so a task that ends after the service has gone finds the core detached and does no harm.
class CoreLock {
 public:
  /// Spins briefly before it sleeps. The lock is held for only microseconds, but a thread that has gone to sleep may
  /// wait milliseconds to be scheduled again.
  void lock() {
    if (mutex_.try_lock()) return;
    const auto spinUntil = std::chrono::steady_clock::now() + std::chrono::microseconds(100);
    while (std::chrono::steady_clock::now() < spinUntil) {
      if (mutex_.try_lock()) return;
    }
    mutex_.lock();
  }
  void unlock() {
    const std::vector<Worker::WakeUpSignal> wakeUps = std::exchange(pendingWakeUps_, {});
    mutex_.unlock();
    for (const Worker::WakeUpSignal& wakeUp : wakeUps) wakeUp->notify_all();
  }

  /// Queues a task now, and wakes the worker when the lock is released. Call it holding the lock. Waking the worker at
  /// once could preempt this thread while it holds the lock, and so delay the game's next call.
  void postAndWakeOnUnlock(Worker& worker, Worker::Task task) {
    Worker::WakeUpSignal wakeUp = worker.postWithoutWaking(std::move(task));
    if (std::ranges::count(pendingWakeUps_, wakeUp) == 0) pendingWakeUps_.push_back(std::move(wakeUp));
  }

  /// Call it holding the lock.
  void attachCore(PlatformListener& core) { core_ = &core; }
  /// Once this returns, no worker is in the core, and none will call it again.
  void detachCore() {
    const std::lock_guard lock(*this);
    core_ = nullptr;
  }

  /// Takes the lock, passes the core to `call`, and then pumps the core. Returns false if the core is detached.
  template <typename Call>
  bool callCore(const Call& call) {
    const std::lock_guard lock(*this);
    if (core_ == nullptr) return false;
    call(*core_);
    core_->pump();
    return true;
  }

  /// Runs `completion` as `callCore` would. An empty one only pumps the core.
  void runCompletion(const Completion& completion) {
    callCore([&](PlatformListener&) {
      if (completion) completion();
    });
  }

  /// Once the core is detached the game's callback is out of reach, so the problem goes to standard error.
  void reportProblem(const Problem& problem) {
    if (!callCore([&](PlatformListener& core) { core.onProblem(problem); })) logToStandardError(problem);
  }

 private:
  std::mutex mutex_;
  PlatformListener* core_ = nullptr;
  std::vector<Worker::WakeUpSignal> pendingWakeUps_;
};

}  // namespace segue
