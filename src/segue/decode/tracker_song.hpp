// What passes between a module's codec and the library that plays it. A module's sound is made in ticks of about 20 ms,
// and its song is a list of orders, each of which plays a pattern of rows.
#pragma once

#include <array>
#include <cstdint>

#include "segue/base/frames.hpp"
#include "segue/base/limits.hpp"

namespace segue {

inline constexpr int kTrackerRate = 48000;
inline constexpr Frames kMostFramesInTick = 12288;

/// The library's survey: the song as it is first played, until it comes back to a row that it has had.
struct TrackerSong {
  struct Order {
    std::int32_t frame = 0;
    std::int32_t number = 0;
  };

  std::int32_t frames = 0;
  std::int32_t loopStart = 0;
  std::int32_t voices = 0;     ///< Its channels, and those on which its notes may ring on.
  bool loopsByItself = false;  ///< Otherwise it stops at its end.
  bool isTooLong = false;
  bool lacksSamples = false;
  std::int32_t orderCount = 0;
  std::array<Order, 256> orders{};  ///< Those at which playing can start, by their frames. The first is at frame 0.
};

struct TickRequest {
  static constexpr std::int32_t kGoOn = -1;

  /// Cuts all notes, and starts at this one of `TrackerSong::orders`.
  std::int32_t orderNumber = kGoOn;
};

}  // namespace segue
