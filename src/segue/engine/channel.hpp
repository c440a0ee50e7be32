#pragma once

#include <optional>
#include <span>
#include <vector>

#include "segue/engine/plan.hpp"
#include "segue/engine/player.hpp"
#include "segue/engine/reporter.hpp"

namespace segue {

/// A line of players, one after another. It takes the cues of its plan in turn, each when its trigger comes. The player
/// of the last cue taken is *in front*; any other that sounds is on its way out. Audio thread only.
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

  /// For ever, unless a change waits for its moment.
  [[nodiscard]] OutputFrames framesUntilChange() const { return wait_ ? wait_->framesLeft : OutputFrames::forever(); }
  /// Whether a cue that it has yet to take names the player.
  [[nodiscard]] bool awaits(PlayerId player, const ChannelPlan& plan) const;

 private:
  /// The moment of a trigger is looked up once, and counted down from then on.
  struct Wait {
    CueId cue = CueId::none;
    Trigger trigger;
    OutputFrames framesLeft;
  };

  [[nodiscard]] Player* find(PlayerId id) const;
  [[nodiscard]] bool isActiveHere(const Player& player) const;
  [[nodiscard]] OutputFrames framesOf(float milliseconds) const { return outputFramesIn(milliseconds, outputRate_); }
  [[nodiscard]] std::span<const Cue> upcomingCues(const ChannelPlan& plan) const;
  [[nodiscard]] bool mayTake(const Cue& cue, const ChannelPlan& plan) const;
  [[nodiscard]] bool isReady(std::span<const Cue> upcoming) const;
  [[nodiscard]] OutputFrames countDownTo(const Cue& cue);
  void take(const Cue& cue);
  void fadeOutAllBut(PlayerId player, OutputFrames fade, bool interruptsCrossfade);
  [[nodiscard]] OutputFrames fadeInFrames(const Player& incoming, const Change& change) const;

  ChannelSlot slot_;
  std::vector<Player*>& players_;
  Reporter& reporter_;
  int outputRate_;
  CueId lastCue_ = CueId::none;
  PlayerId front_ = PlayerId::none;  ///< It stays in front after its end, until the next cue is taken.
  OutputFrames playedSinceChange_;
  std::optional<Wait> wait_;
};

}  // namespace segue
