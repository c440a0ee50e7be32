#include "demo/audio/event_log.hpp"

#include <algorithm>
#include <utility>

namespace demo {
namespace {

std::string lineFor(const segue::Event& event) {
  const std::string name = event.track + event.sound;
  return (name.empty() ? "" : name + ": ") + std::string(nameOf(event.type)) +
         (event.marker.empty() ? "" : " " + event.marker);
}

}  // namespace

std::string EventLog::Line::words() const {
  if (!isOfSound) return subject;
  std::string tally;
  for (std::size_t index = 0; index < counts.size(); ++index) {
    if (counts[index] == 0) continue;
    tally += (tally.empty() ? "" : ", ") + std::to_string(counts[index]) + " ";
    tally += index == 0 ? "started" : nameOf(static_cast<segue::FinishReason>(index));
  }
  return "sound " + subject + ": " + tally;
}

void EventLog::note(const segue::Event& event) {
  using enum segue::EventType;
  if (event.type == soundStarted || event.type == soundFinished) {
    countSound(event);
  } else if (event.type != beat && event.type != bar) {
    lines_.push_back({event.frame, lineFor(event)});
  }
  if (lines_.size() > kMostLines) lines_.pop_front();
}

void EventLog::countSound(const segue::Event& event) {
  Line line{.subject = event.sound, .isOfSound = true};
  const auto isItsLine = [&](const Line& other) { return other.isOfSound && other.subject == event.sound; };
  if (const auto found = std::ranges::find_if(lines_, isItsLine); found != lines_.end()) {
    line = std::move(*found);
    lines_.erase(found);
  }
  line.frame = event.frame;
  ++line.counts[static_cast<std::size_t>(event.reason)];
  lines_.push_back(std::move(line));
}

}  // namespace demo
