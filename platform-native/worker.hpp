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
  /// Notifying it wakes the worker. It is safe to notify after the worker has been destroyed.
  using WakeUpSignal = std::shared_ptr<std::condition_variable>;

  Worker();
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker() { stopAfterCurrentTask(); }

  /// Queues a task, from any thread. Does nothing once the worker has been told to stop.
  void post(Task task) { postWithoutWaking(std::move(task))->notify_all(); }
  /// Queues a task like `post`, but the caller must wake the worker with the signal that this returns.
  [[nodiscard]] WakeUpSignal postWithoutWaking(Task task);
  /// Runs `repeatingTask` now, and then after each `interval`, between other tasks. It replaces any earlier one.
  void repeat(std::chrono::milliseconds interval, Task repeatingTask);

  /// Runs the tasks that are waiting, and returns when the thread has ended.
  void stopAfterAllTasks();
  /// Drops the tasks that are waiting, and returns when the one that is running has ended.
  void stopAfterCurrentTask();
  /// Drops the tasks that are waiting, and gives the one that is running 250 ms to end. After that the thread is
  /// detached, so the task must own everything that it uses.
  void stopOrDetach();

 private:
  struct Queue;

  void closeQueue(bool dropWaiting);

  std::shared_ptr<Queue> queue_;
  std::thread thread_;
};

}  // namespace segue
