#include "segue/engine/reporter.hpp"

#include <cassert>

#include "segue/engine/mailboxes.hpp"

namespace segue {

void Reporter::send(Report report) {
  if (report.kind == ReportKind::beat && mailboxes_.reports.size_approx() >= kMaxQueuedBeats) return;
  report.frame = frame_;
  [[maybe_unused]] const bool hadRoom = mailboxes_.reports.try_enqueue(report);
  assert(hadRoom);
  hasNewReports_ = true;
}

}  // namespace segue
