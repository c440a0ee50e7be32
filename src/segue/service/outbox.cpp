#include "segue/service/outbox.hpp"

#include <cstddef>
#include <utility>

namespace segue {
namespace {

constexpr std::size_t kMaxEvents = 16384;
constexpr std::size_t kMaxProblems = 8192;

}  // namespace

void Outbox::add(Event event) {
  if (events_.size() == kMaxEvents) events_.pop_front();
  event.frame += framesBeforeEngine_;
  events_.push_back(std::move(event));
}

void Outbox::add(Problem problem) {
  if (problems_.size() < kMaxProblems) problems_.push_back(std::move(problem));
}

std::vector<Event> Outbox::takeEvents(Frames heardFrame) {
  std::vector<Event> heard;
  for (; !events_.empty() && events_.front().frame <= framesBeforeEngine_ + heardFrame; events_.pop_front()) {
    heard.push_back(std::move(events_.front()));
  }
  return heard;
}

std::vector<Problem> Outbox::takeProblems() { return std::exchange(problems_, {}); }

}  // namespace segue
