#include "tool/play/typed_lines.hpp"

#include <deque>
#include <iostream>
#include <mutex>
#include <thread>
#include <utility>

namespace segue::tool {

struct TypedLines::Queue {
  std::mutex mutex;
  std::deque<std::string> lines;
  bool closed = false;
};

TypedLines::TypedLines() : queue_(std::make_shared<Queue>()) {
  std::cin.tie(nullptr);  // Otherwise each read flushes std::cout, which belongs to the main thread.
  std::thread([queue = queue_] {
    for (std::string line; std::getline(std::cin, line);) {
      const std::scoped_lock lock(queue->mutex);
      queue->lines.push_back(line);
    }
    const std::scoped_lock lock(queue->mutex);
    queue->closed = true;
  }).detach();
}

std::optional<std::string> TypedLines::take() {
  const std::scoped_lock lock(queue_->mutex);
  if (queue_->lines.empty()) return std::nullopt;
  std::string line = std::move(queue_->lines.front());
  queue_->lines.pop_front();
  return line;
}

bool TypedLines::ended() const {
  const std::scoped_lock lock(queue_->mutex);
  return queue_->closed && queue_->lines.empty();
}

}  // namespace segue::tool
