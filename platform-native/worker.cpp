#include "platform-native/worker.hpp"

#include <deque>
#include <mutex>
#include <utility>

namespace segue {

struct Worker::Queue {
  using Clock = std::chrono::steady_clock;

  /// Waits for the next task. Returns an empty one when the worker is to stop.
  Task next() {
    std::unique_lock lock(mutex);
    for (;;) {
      if (repeatingTask && !closed && Clock::now() >= nextRepeatTime) {
        return [this] {
          repeatingTask();
          nextRepeatTime = Clock::now() + repeatInterval;
        };
      }
      if (!tasks.empty()) {
        Task task = std::move(tasks.front());
        tasks.pop_front();
        return task;
      }
      if (closed) {
        ended = true;
        changed.notify_all();
        return {};
      }
      if (repeatingTask) {
        changed.wait_until(lock, nextRepeatTime);
      } else {
        changed.wait(lock);
      }
    }
  }

  std::mutex mutex;
  std::condition_variable changed;
  std::deque<Task> tasks;
  bool closed = false;
  bool ended = false;

  // Only the worker's thread touches these.
  Task repeatingTask;
  std::chrono::milliseconds repeatInterval{};
  Clock::time_point nextRepeatTime;
};

Worker::Worker()
    : queue_(std::make_shared<Queue>()), thread_([queue = queue_] {
        while (const Task task = queue->next()) task();
      }) {}

Worker::WakeUpSignal Worker::postWithoutWaking(Task task) {
  const std::lock_guard lock(queue_->mutex);
  if (!queue_->closed) queue_->tasks.push_back(std::move(task));
  return {queue_, &queue_->changed};
}

void Worker::repeat(std::chrono::milliseconds interval, Task repeatingTask) {
  post([queue = queue_.get(), interval, repeatingTask = std::move(repeatingTask)] {
    queue->repeatingTask = repeatingTask;
    queue->repeatInterval = interval;
  });
}

void Worker::stopAfterAllTasks() {
  closeQueue(false);
  if (thread_.joinable()) thread_.join();
}

void Worker::stopAfterCurrentTask() {
  closeQueue(true);
  if (thread_.joinable()) thread_.join();
}

void Worker::stopOrDetach() {
  constexpr std::chrono::milliseconds kTimeout(250);
  closeQueue(true);
  std::unique_lock lock(queue_->mutex);
  const bool ended = queue_->changed.wait_for(lock, kTimeout, [this] { return queue_->ended; });
  lock.unlock();
  if (!thread_.joinable()) return;
  if (ended) {
    thread_.join();
  } else {
    thread_.detach();
  }
}

void Worker::closeQueue(bool dropWaiting) {
  std::deque<Task> dropped;
  {
    const std::lock_guard lock(queue_->mutex);
    queue_->closed = true;
    if (dropWaiting) dropped.swap(queue_->tasks);
  }
  queue_->changed.notify_all();
}

}  // namespace segue
