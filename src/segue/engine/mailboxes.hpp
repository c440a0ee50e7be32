#pragma once

#include <readerwriterqueue.h>

#include <atomic>
#include <cstddef>

#include "segue/engine/latest.hpp"
#include "segue/engine/plan.hpp"
#include "segue/engine/reports.hpp"

namespace segue {

class Player;
class Reverb;
class SpeedFilter;
struct SharedVoice;

/// Beats and markers may fill this much of the queue. The rest has room for the whole life of every player and voice.
inline constexpr std::size_t kMaxQueuedBeats = 1024;
inline constexpr std::size_t kMaxQueuedReports =
    kMaxQueuedBeats + 6 * kMaxPlayers + 3 * kMaxEffectsInFlight + kMaxVoices;

/// What passes between the audio thread and the others, without a lock. `Engine` keeps what the pointers point to
/// alive until it has polled the last report on it.
struct Mailboxes {
  Latest<Plan> plan;
  // Each of these two is null until a plan has needed it, and is there before that plan.
  std::atomic<Reverb*> reverb = nullptr;
  std::atomic<const SpeedFilter*> speedFilter = nullptr;
  moodycamel::ReaderWriterQueue<Player*> newPlayers{kMaxPlayers};
  moodycamel::ReaderWriterQueue<SharedVoice*> newVoices{kMaxEffectsInFlight};

  Latest<EngineStatus> status;
  moodycamel::ReaderWriterQueue<Report> reports{kMaxQueuedReports};
};

}  // namespace segue
