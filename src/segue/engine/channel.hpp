#pragma once

#include <optional>
#include <vector>

#include "segue/engine/plan.hpp"
#include "segue/engine/player.hpp"
#include "segue/engine/reporter.hpp"

namespace segue {

/// Makes one line of music follow its cue. It has at most one *lead*; any other deck in it is on its way out.
class Channel {
 public:
  Channel(ChannelSlot id, std::vector<Player>& decks, Reporter& reporter, int sampleRate)
      : id_(id), decks_(decks), reporter_(reporter), sampleRate_(sampleRate) {}

  /// Before each span. Calling it again with no frames in between changes nothing.
  void follow(const Cue& cue, bool paused);
  void advance(Frames frames);

  /// `kForever` unless a change waits for its place.
  [[nodiscard]] Frames framesUntilChange() const { return pending_ ? pending_->framesLeft : kForever; }

 private:
  struct PendingChange {
    PlayerId song = 0;
    Change change;
    Frames framesLeft = 0;
  };

  [[nodiscard]] Player* find(PlayerId song) const;
  [[nodiscard]] Frames framesOf(float milliseconds) const { return framesIn(milliseconds, sampleRate_); }
  [[nodiscard]] Frames framesToWait(const Change& change) const;
  [[nodiscard]] Frames fadeInFrames(const Player& incoming, const Change& change) const;
  void setLead(PlayerId song);
  void succeedLead(PlayerId successor);
  void changeWhenDue(PlayerId song, const Change& change);
  void fadeOutAllBut(PlayerId song, Frames fadeFrames);

  ChannelSlot id_;
  std::vector<Player>& decks_;
  Reporter& reporter_;
  int sampleRate_;
  PlayerId lead_ = 0;  ///< It stays the lead after its end, until something follows it.
  PlayerId previousLead_ = 0;
  Frames framesSinceChange_ = 0;
  std::optional<PendingChange> pending_;
};

}  // namespace segue
