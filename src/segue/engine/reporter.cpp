#include "segue/engine/reporter.hpp"

#include <cassert>

#include "segue/engine/mailboxes.hpp"

namespace segue {

void Reporter::send(Report report, OutputFrames framesAgo) {
  const bool mayBeLost = report.kind == ReportKind::beat || report.kind == ReportKind::marker;
  if (mayBeLost && mailboxes_.reports.size_approx() >= kMaxQueuedBeats) return;
  report.frame = frame_ - framesAgo;
  [[maybe_unused]] const bool hadRoom = mailboxes_.reports.try_enqueue(report);
  assert(hadRoom);
  hasNewReports_ = true;
}

}  // namespace segue
