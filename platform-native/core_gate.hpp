#pragma once

#include <algorithm>
#include <chrono>
#include <mutex>
#include <utility>
#include <vector>

#include "platform-native/log.hpp"
#include "platform-native/worker.hpp"
#include "segue/platform/platform.hpp"

namespace segue {

/// The platform's lock, and the only way from a worker into the core. Workers share it, so it may outlive both.
class CoreGate {
 public:
  /// It is held for microseconds, while a thread that sleeps on it may wait milliseconds for a core again.
  void lock() {
    if (mutex_.try_lock()) return;
    const auto spinUntil = std::chrono::steady_clock::now() + std::chrono::microseconds(100);
    while (std::chrono::steady_clock::now() < spinUntil) {
      if (mutex_.try_lock()) return;
    }
    mutex_.lock();
  }
  void unlock() {
    const std::vector<Worker::Bell> bells = std::exchange(bells_, {});
    mutex_.unlock();
    for (const Worker::Bell& bell : bells) bell->notify_all();
  }

  /// Under the lock. The worker is woken only on unlocking: waking it may cost this thread its core, and the game's
  /// next call would then wait for the lock until this thread had its turn again.
  void post(Worker& worker, Worker::Task task) {
    Worker::Bell bell = worker.postQuietly(std::move(task));
    if (std::ranges::count(bells_, bell) == 0) bells_.push_back(std::move(bell));
  }

  /// Under the lock.
  void open(PlatformListener& core) { core_ = &core; }
  /// Once this returns, nothing is in the core and nothing will get in.
  void close() {
    const std::lock_guard lock(*this);
    core_ = nullptr;
  }

  /// Calls `visit` with the core under the lock, then lets the core answer. False if the gate is closed.
  template <typename Visit>
  bool enter(const Visit& visit) {
    const std::lock_guard lock(*this);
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
  std::vector<Worker::Bell> bells_;
};

}  // namespace segue
