#pragma once

#include <utility>

#include "segue/engine/reports.hpp"

namespace segue {

struct Mailboxes;

/// Counts the frames that have been rendered, and sends the audio thread's reports stamped with that count.
class Reporter {
 public:
  explicit Reporter(Mailboxes& mailboxes) : mailboxes_(mailboxes) {}

  /// It is stamped as having happened `framesAgo`.
  void send(Report report, OutputFrames framesAgo = {});
  /// Whether anything was reported since this flag was last taken.
  [[nodiscard]] bool hasNewReports() const { return hasNewReports_; }
  bool takeNewReportsFlag() { return std::exchange(hasNewReports_, false); }

  [[nodiscard]] OutputFrames frame() const { return frame_; }
  void advance(OutputFrames frames) { frame_ += frames; }

 private:
  Mailboxes& mailboxes_;
  OutputFrames frame_;
  bool hasNewReports_ = false;
};

}  // namespace segue
