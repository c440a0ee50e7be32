#include "segue/engine/reporter.hpp"

#include "segue/engine/mailboxes.hpp"

namespace segue {

void Reporter::report(Happening what, std::uint32_t id, LaneId lane, std::int64_t detail) {
  if (what == Happening::beat && mailboxes_.events.size_approx() >= kMaxQueuedBeats) return;
  mailboxes_.events.try_enqueue({.what = what, .lane = lane, .id = id, .frame = frame_, .detail = detail});
  hasNews_ = true;
}

}  // namespace segue
