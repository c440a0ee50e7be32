// What the engine tells the director: reports of what has happened, in order, and the status of the latest block.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "segue/base/frames.hpp"
#include "segue/engine/ids.hpp"
#include "segue/inspection.hpp"

namespace segue {

enum class ReportKind : std::uint8_t {
  cueTaken,  ///< Its player, or silence, is now in front in the channel. A delay may still come before it starts.
  playerStarted,
  playerHeld,
  playerResumed,
  playerFinished,    ///< It has played its last frame; `playerStopped` follows.
  playerStopped,     ///< It had started, and is silent now. A later cue may start it again from there.
  playerUnreadable,  ///< It could not be opened; `playerReleased` follows.
  playerReleased,    ///< The last report on every player, started or not.
  playerExtended,    ///< The answer to each `PlayerSpec` that is an extension.
  stemDamaged,
  beat,
  voiceStarted,
  voiceDamaged,
  voiceEnded,  ///< The last report on every voice, started or not.
};

struct Report {
  ReportKind kind = ReportKind::cueTaken;
  ChannelSlot channel = ChannelSlot::gameMusic;
  std::uint32_t subject = 0;  ///< The id of a player or a voice.
  OutputFrames frame{};
  std::int64_t detail = 0;  ///< What it means depends on the kind; the last four functions read it.

  [[nodiscard]] static Report about(PlayerId player, ChannelSlot channel, ReportKind kind, std::int64_t detail = 0) {
    return {.kind = kind, .channel = channel, .subject = static_cast<std::uint32_t>(player), .detail = detail};
  }
  [[nodiscard]] static Report about(VoiceId voice, ReportKind kind) {
    return {.kind = kind, .subject = static_cast<std::uint32_t>(voice)};
  }

  [[nodiscard]] bool isAboutVoice() const { return kind >= ReportKind::voiceStarted; }
  [[nodiscard]] VoiceId voice() const { return static_cast<VoiceId>(subject); }
  [[nodiscard]] PlayerId player() const { return static_cast<PlayerId>(subject); }

  [[nodiscard]] CueId takenCue() const { return static_cast<CueId>(detail); }
  [[nodiscard]] FileFrames stoppedBefore() const { return FileFrames(detail); }
  [[nodiscard]] std::size_t damagedStem() const { return static_cast<std::size_t>(detail); }
  [[nodiscard]] std::int64_t beatsSinceFirst() const { return detail; }
};

struct PlayerStatus {
  PlayerId id = PlayerId::none;
  TrackState state = TrackState::waiting;
  bool hasLooped = false;
  bool isOutOfData = false;
  float fade = 0;
  FileFrames position{};  ///< The next frame to be played.
  std::array<float, kMaxStems> stemGains{};
};

/// The part of the status that has a fixed size. Of the rest, only what is in use crosses the port on the web.
struct MixStatus {
  OutputFrames frame{};
  std::uint32_t planNumber = 0;
  std::array<OutputFrames, kChannelCount> framesUntilChange{};  ///< 0 unless a change waits for its moment.
  std::uint32_t voices = 0;
  float duckGain = 1;
  float limiterGain = 1;
  float masterPeak = 0;
  std::array<float, kBusCount> busPeaks{};
  std::uint32_t playerCount = 0;
};

struct EngineStatus : MixStatus {
  /// Oldest first. If there are more than fit, those that have yet to start are the first to be left out.
  std::array<PlayerStatus, 64> playerSlots{};

  [[nodiscard]] std::span<const PlayerStatus> players() const { return {playerSlots.data(), playerCount}; }
};

struct Rendered {
  std::size_t frames = 0;
  bool hasNewReports = false;  ///< There are reports to poll.
};

}  // namespace segue
