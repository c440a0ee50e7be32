#pragma once

#include <cstdint>
#include <utility>

#include "segue/engine/reports.hpp"

namespace segue {

struct Mailboxes;

/// Owns the one frame clock, and stamps the audio thread's events with it.
class Reporter {
 public:
  explicit Reporter(Mailboxes& mailboxes) : mailboxes_(mailboxes) {}

  void report(ReportKind what, std::uint32_t id, ChannelSlot lane = ChannelSlot::game, std::int64_t detail = 0);
  /// Whether anything was reported since the news was last taken.
  [[nodiscard]] bool hasNews() const { return hasNews_; }
  bool takeNews() { return std::exchange(hasNews_, false); }

  [[nodiscard]] Frames frame() const { return frame_; }
  void advance(Frames frames) { frame_ += frames; }

 private:
  Mailboxes& mailboxes_;
  Frames frame_ = 0;
  bool hasNews_ = false;
};

}  // namespace segue
