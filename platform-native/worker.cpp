#include "platform-native/worker.hpp"

#include <deque>
#include <mutex>
#include <utility>

namespace segue {

struct Worker::Queue {
  using Clock = std::chrono::steady_clock;

  /// Waits for it. Empty when the worker is to end.
  Task next() {
    std::unique_lock lock(mutex);
    for (;;) {
      if (chore && !closed && Clock::now() >= choreDue) {
        return [this] {
          chore();
          choreDue = Clock::now() + choreInterval;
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
      if (chore) {
        changed.wait_until(lock, choreDue);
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
  Task chore;
  std::chrono::milliseconds choreInterval{};
  Clock::time_point choreDue;
};

Worker::Worker()
    : queue_(std::make_shared<Queue>()), thread_([queue = queue_] {
        while (const Task task = queue->next()) task();
      }) {}

Worker::Bell Worker::postQuietly(Task task) {
  const std::lock_guard lock(queue_->mutex);
  if (!queue_->closed) queue_->tasks.push_back(std::move(task));
  return {queue_, &queue_->changed};
}

void Worker::repeat(std::chrono::milliseconds interval, Task chore) {
  post([queue = queue_.get(), interval, chore = std::move(chore)] {
    queue->chore = chore;
    queue->choreInterval = interval;
  });
}

void Worker::finish() {
  close(false);
  if (thread_.joinable()) thread_.join();
}

void Worker::cancel() {
  close(true);
  if (thread_.joinable()) thread_.join();
}

void Worker::abandon() {
  constexpr std::chrono::milliseconds kPatience(250);
  close(true);
  std::unique_lock lock(queue_->mutex);
  const bool ended = queue_->changed.wait_for(lock, kPatience, [this] { return queue_->ended; });
  lock.unlock();
  if (!thread_.joinable()) return;
  if (ended) {
    thread_.join();
  } else {
    thread_.detach();
  }
}

void Worker::close(bool dropWaiting) {
  std::deque<Task> dropped;
  {
    const std::lock_guard lock(queue_->mutex);
    queue_->closed = true;
    if (dropWaiting) dropped.swap(queue_->tasks);
  }
  queue_->changed.notify_all();
}

}  // namespace segue
