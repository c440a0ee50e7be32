#pragma once

#include <optional>
#include <span>
#include <vector>

#include "segue/engine/plan.hpp"
#include "segue/engine/player.hpp"
#include "segue/engine/reporter.hpp"

namespace segue {

/// A line of players, one after another. It takes the cues of its plan in turn, each when its trigger comes. The player
/// of the last cue taken is *in front*. Any other that sounds is on its way out, or is playing its pickup ahead of its
/// cue. Audio thread only.
class Channel {
 public:
  /// `players` are those of all channels, oldest first.
  Channel(ChannelSlot slot, std::vector<Player*>& players, Reporter& reporter, int outputRate)
      : slot_(slot), players_(players), reporter_(reporter), outputRate_(outputRate) {}

  // Before each span, these two are called in turn. Calling them again with no frames in between changes nothing.
  /// Fades out what is held or abandoned. Every channel does this first, since a track that starts crosses with it.
  void holdOrAbandon(const ChannelPlan& plan);
  void followCues(const ChannelPlan& plan);
  void advance(OutputFrames frames);
  /// Has the player of that id take the extension's sources, if it is still here.
  void extend(Player& extension);

  /// The longest span in which it has nothing to start.
  [[nodiscard]] OutputFrames steadyFrames() const { return steadyFrames_; }
  /// 0 unless a change waits for its moment.
  [[nodiscard]] OutputFrames framesUntilChange() const;
  /// Whether the track in front has yet to start, or is about to be replaced by one that waits for no moment.
  [[nodiscard]] bool isAboutToStart(const ChannelPlan& plan) const;
  /// Null if there is none.
  [[nodiscard]] Player* front() const { return find(front_); }
  /// Whether a cue that it has yet to take names the player.
  [[nodiscard]] bool awaits(PlayerId player, const ChannelPlan& plan) const;

 private:
  /// The next cue's moment, on the timeline of the player in front.
  struct Wait {
    CueId cue = CueId::none;
    Trigger trigger;
    Deadline deadline;
    PlayerId startedEarly = PlayerId::none;  ///< The cue's player, once its pickup has begun.

    /// The music has begun to act on it, so it is not looked up again.
    [[nodiscard]] bool isCommitted() const { return startedEarly != PlayerId::none || deadline.lastPass != kForever; }
  };

  [[nodiscard]] Player* find(PlayerId id) const;
  [[nodiscard]] bool isActiveHere(const Player& player) const;
  [[nodiscard]] OutputFrames framesOf(float milliseconds) const { return outputFramesIn(milliseconds, outputRate_); }
  [[nodiscard]] std::span<const Cue> upcomingCues(const ChannelPlan& plan) const;
  [[nodiscard]] bool mayTake(const Cue& cue, const ChannelPlan& plan) const;
  [[nodiscard]] bool isReady(std::span<const Cue> upcoming) const;
  [[nodiscard]] bool hasDataForSamePosition(const Player& incoming) const;
  [[nodiscard]] Wait findWait(const Cue& cue, const Player& front) const;
  [[nodiscard]] OutputFrames approach(const Cue& cue);
  void startPickupIfDue(const Cue& cue, Player& incoming, Wait& wait);
  void callOffWait();
  void take(const Cue& cue);
  void place(Player& incoming, Player* outgoing, const Change& change, const std::optional<Wait>& wait);
  void start(const Cue& cue, Player& incoming, const Player* outgoing, OutputFrames fade, OutputFrames delay) const;
  void fadeOutAllBut(PlayerId player, OutputFrames fade, FadeCurve curve, bool interruptsCrossfade);
  void hurryOldTails();
  [[nodiscard]] OutputFrames fadeInFrames(const Player& incoming, const Change& change) const;

  ChannelSlot slot_;
  std::vector<Player*>& players_;
  Reporter& reporter_;
  int outputRate_;
  CueId lastCue_ = CueId::none;
  PlayerId front_ = PlayerId::none;  ///< It stays in front after its end, until the next cue is taken.
  bool isHeld_ = false;
  Playhead sinceChange_;  ///< The output frames that the music has played since then, counted at its speed.
  std::optional<Wait> wait_;
  OutputFrames steadyFrames_ = OutputFrames::forever();
  /// Where the track that was left at the last change would have been when its successor's entry came.
  std::optional<MusicalPosition> positionAtChange_;
};

}  // namespace segue
