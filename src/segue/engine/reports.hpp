// What the engine sends back. Like the plan, it can cross a MessagePort as bytes.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "segue/base/frames.hpp"
#include "segue/engine/plan.hpp"
#include "segue/inspection.hpp"

namespace segue {

enum class ReportKind : std::uint8_t {
  leadChanged,  ///< The lane has committed to this song, or to silence (0). A delay may still come first.
  playerStarted,
  playerHeld,
  playerResumed,
  playerFinished,
  playerStopped,
  stemDamaged,
  playerUnreadable,  ///< It could not be opened; `playerReleased` follows.
  playerReleased,    ///< The last word on every song, started or not.
  beat,
  voiceStarted,
  voiceEnded,  ///< The last word on every voice, started or not.
};

struct Report {
  ReportKind what = ReportKind::leadChanged;
  ChannelSlot lane = ChannelSlot::game;
  std::uint32_t id = 0;  ///< A song or a voice.
  Frames frame = 0;
  /// For `beat`, its number since the grid's first; for `playerStopped`, the file's next frame; for `stemDamaged`, the
  /// stem.
  std::int64_t detail = 0;
};

struct PlayerStatus {
  PlayerId id = 0;
  TrackState state = TrackState::waiting;
  bool hasLooped = false;
  float fade = 0;
  Frames position = 0;  ///< The file's next frame.
  std::array<float, kMaxStems> stemGains{};
};

struct EngineStatus {
  Frames frame = 0;
  Frames framesUntilChange = -1;  ///< Negative unless a change waits for its place.
  std::uint32_t planNumber = 0;
  std::uint32_t songCount = 0;
  std::array<PlayerStatus, kMaxPlayers> songs{};
  std::uint32_t voices = 0;
  float duckGain = 1;
  float limiterGain = 1;
  float masterPeak = 0;
  float musicPeak = 0;
  std::array<float, kEffectBusCount> effectPeaks{};
};

struct Rendered {
  std::size_t frames = 0;
  bool hasNews = false;  ///< There are events to poll.
};

}  // namespace segue
