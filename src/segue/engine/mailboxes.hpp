#pragma once

#include <readerwriterqueue.h>

#include <cstddef>

#include "segue/engine/clip.hpp"
#include "segue/engine/latest.hpp"
#include "segue/engine/plan.hpp"
#include "segue/engine/reports.hpp"

namespace segue {

class Stems;

struct QueuedEffect {
  EffectCommand command;
  const Clip* clip = nullptr;
};

/// Beats may fill this much of the event queue. The rest is enough for every song and voice that can be in flight.
inline constexpr std::size_t kMaxQueuedBeats = 1024;

/// All that the audio thread shares with the others. `Engine` keeps what the pointers point to alive until the mixer
/// has had its last word on them.
struct Mailboxes {
  Latest<Plan> plan;
  moodycamel::ReaderWriterQueue<Stems*> songs{kMaxPlayers};
  moodycamel::ReaderWriterQueue<QueuedEffect> effects{2 * kMaxEffectsInFlight};

  Latest<EngineStatus> status;
  moodycamel::ReaderWriterQueue<Report> events{2 * kMaxQueuedBeats + 2 * kMaxEffectsInFlight};
};

}  // namespace segue
