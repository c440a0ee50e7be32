#include "segue/engine/reporter.hpp"

#include "segue/engine/mailboxes.hpp"

namespace segue {

void Reporter::report(ReportKind what, std::uint32_t id, ChannelSlot lane, std::int64_t detail) {
  if (what == ReportKind::beat && mailboxes_.events.size_approx() >= kMaxQueuedBeats) return;
  mailboxes_.events.try_enqueue({.what = what, .lane = lane, .id = id, .frame = frame_, .detail = detail});
  hasNews_ = true;
}

}  // namespace segue
