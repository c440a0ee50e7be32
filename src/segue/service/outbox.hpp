#pragma once

#include <deque>
#include <vector>

#include "segue/base/frames.hpp"
#include "segue/events.hpp"

namespace segue {

/// Keeps events and problems for the game's next `update`, within bounds in case that never comes.
class Outbox {
 public:
  /// The event's frame is the engine's.
  void add(Event event);
  void add(Problem problem);

  /// Those up to this frame of the engine's.
  [[nodiscard]] std::vector<Event> takeEvents(Frames heardFrame);
  [[nodiscard]] std::vector<Problem> takeProblems();

  /// A new engine counts from 0, but the game's frames go on from where the old one had got to.
  void startNewEngine(Frames oldEngineFrames) { framesBeforeEngine_ += oldEngineFrames; }
  [[nodiscard]] Frames framesBeforeEngine() const { return framesBeforeEngine_; }

 private:
  std::deque<Event> events_;
  std::vector<Problem> problems_;
  Frames framesBeforeEngine_ = 0;
};

}  // namespace segue
