// What the engine tells the director: reports of what has happened, in order, and the status of the latest block.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "segue/base/frames.hpp"
#include "segue/base/mix_keys.hpp"
#include "segue/engine/ids.hpp"
#include "segue/events.hpp"
#include "segue/inspection.hpp"

namespace segue {

enum class ReportKind : std::uint8_t {
  cueTaken,  ///< Its player, or silence, is now in front in the channel. A delay may still come before it starts.
  playerStarted,
  playerHeld,
  playerResumed,
  playerFinished,    ///< It has come to its exit or its end. `playerStopped` follows, after any tail.
  playerStopped,     ///< It had started, and is silent now. A later cue may start it again from there.
  playerUnreadable,  ///< It could not be opened; `playerReleased` follows.
  playerReleased,    ///< The last report on every player, started or not.
  playerExtended,    ///< The answer to each `PlayerSpec` that is an extension.
  stemDamaged,
  beat,
  marker,  ///< It stands for all those at that place.
  voiceStarted,
  voiceDamaged,
  voiceTooLate,  ///< The beat that it was to land on has passed; `voiceEnded` follows.
  voiceEnded,    ///< The last report on every voice, started or not.
};

struct StemDamage {
  std::size_t stem = 0;
  bool isInIntro = false;

  [[nodiscard]] std::int64_t asDetail() const { return 2 * static_cast<std::int64_t>(stem) + (isInIntro ? 1 : 0); }
};

struct Report {
  ReportKind kind = ReportKind::cueTaken;
  ChannelSlot channel = ChannelSlot::gameMusic;
  std::uint32_t subject = 0;  ///< The id of a player or a voice.
  OutputFrames frame{};
  std::int64_t detail = 0;  ///< What it means depends on the kind; the last functions read it.

  [[nodiscard]] static Report about(PlayerId player, ChannelSlot channel, ReportKind kind, std::int64_t detail = 0) {
    return {.kind = kind, .channel = channel, .subject = static_cast<std::uint32_t>(player), .detail = detail};
  }
  [[nodiscard]] static Report about(VoiceId voice, ReportKind kind) {
    return {.kind = kind, .subject = static_cast<std::uint32_t>(voice)};
  }

  [[nodiscard]] static Report ofEnd(VoiceId voice, FinishReason reason) {
    return {.kind = ReportKind::voiceEnded,
            .subject = static_cast<std::uint32_t>(voice),
            .detail = static_cast<std::int64_t>(reason)};
  }

  [[nodiscard]] bool isAboutVoice() const { return kind >= ReportKind::voiceStarted; }
  [[nodiscard]] VoiceId voice() const { return static_cast<VoiceId>(subject); }
  [[nodiscard]] PlayerId player() const { return static_cast<PlayerId>(subject); }

  [[nodiscard]] CueId takenCue() const { return static_cast<CueId>(detail); }
  [[nodiscard]] FileFrames stoppedBefore() const { return FileFrames(detail); }
  [[nodiscard]] StemDamage damage() const { return {static_cast<std::size_t>(detail / 2), detail % 2 == 1}; }
  [[nodiscard]] std::int64_t beatsSinceFirst() const { return detail; }
  [[nodiscard]] FinishReason finishReason() const { return static_cast<FinishReason>(detail); }
  [[nodiscard]] std::size_t markerIndex() const { return static_cast<std::size_t>(detail); }
};

struct PlayerStatus {
  PlayerId id = PlayerId::none;
  TrackState state = TrackState::waiting;
  bool hasLooped = false;
  bool isOutOfData = false;
  bool isInPickup = false;
  bool isInTail = false;
  float fade = 0;
  float speed = 1;
  float delaySeconds = 0;  ///< What is left of the wait before it starts.
  FileFrames startFrame{};
  FileFrames position{};  ///< The next frame to be played.
  std::array<float, kMaxStems> stemGains{};
};

struct BusStatus {
  float peak = 0;
  float duckGain = 1;
  ByMixKey<float> mix{1, 0, 0, 0, 1};
};

/// The part of the status that has a fixed size. Of the rest, only what is in use crosses the port on the web.
struct MixStatus {
  OutputFrames frame{};
  std::uint32_t planNumber = 0;
  std::array<OutputFrames, kChannelCount> framesUntilChange{};  ///< 0 unless a change waits for its moment.
  std::uint32_t voices = 0;
  float limiterGain = 1;
  std::array<BusStatus, kBusCount + 1> buses{};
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
