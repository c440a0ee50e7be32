#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <segue/events.hpp>
#include <string>

namespace demo {

/// The latest events, in words. Beats and bars are left out, and each sound has one line that counts its plays, so that
/// a busy scene does not crowd out the music.
class EventLog {
 public:
  static constexpr std::size_t kMostLines = 8;

  struct Line {
    std::int64_t frame = 0;
    std::string subject{};
    bool isOfSound = false;
    /// A sound's starts, and then its ends by their `FinishReason`.
    std::array<int, 5> counts{};

    /// "calm: marker chorus", or "sound hit: 3 started, 2 ended, 1 stolen".
    [[nodiscard]] std::string words() const;
  };

  void note(const segue::Event& event);
  /// Oldest first.
  [[nodiscard]] const std::deque<Line>& lines() const { return lines_; }

 private:
  void countSound(const segue::Event& event);

  std::deque<Line> lines_;
};

}  // namespace demo
