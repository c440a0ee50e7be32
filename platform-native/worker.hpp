#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <memory>
#include <thread>
#include <utility>

namespace segue {

/// A thread that runs tasks in order, and sleeps when it has none.
class Worker {
 public:
  using Task = std::function<void()>;
  /// Notifying it wakes the worker. It may outlive the worker.
  using Bell = std::shared_ptr<std::condition_variable>;

  Worker();
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker() { cancel(); }

  /// From any thread. Does nothing once the worker has been told to end.
  void post(Task task) { postQuietly(std::move(task))->notify_all(); }
  /// The same, but waking the worker is left to the caller.
  [[nodiscard]] Bell postQuietly(Task task);
  /// Runs `chore` now, and then after each `interval`, between tasks. A worker has at most one.
  void repeat(std::chrono::milliseconds interval, Task chore);

  /// Runs the tasks that are waiting, then ends.
  void finish();
  /// Drops the tasks that are waiting, and ends after the one that is running.
  void cancel();
  /// The same, but a task that takes more than a moment is left to end by itself, so it must own all that it uses.
  void abandon();

 private:
  struct Queue;

  void close(bool dropWaiting);

  std::shared_ptr<Queue> queue_;
  std::thread thread_;
};

}  // namespace segue
