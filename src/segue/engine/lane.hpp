#pragma once

#include <optional>
#include <vector>

#include "segue/engine/deck.hpp"
#include "segue/engine/plan.hpp"
#include "segue/engine/reporter.hpp"

namespace segue {

/// Makes one line of music follow its cue. It has at most one *lead*; any other deck in it is on its way out.
class Lane {
 public:
  Lane(LaneId id, std::vector<Deck>& decks, Reporter& reporter, int sampleRate)
      : id_(id), decks_(decks), reporter_(reporter), sampleRate_(sampleRate) {}

  /// Before each span. Calling it again with no frames in between changes nothing.
  void follow(const Cue& cue, bool paused);
  void advance(Frames frames);

  /// `kForever` unless a change waits for its place.
  [[nodiscard]] Frames framesUntilChange() const { return pending_ ? pending_->framesLeft : kForever; }

 private:
  struct PendingChange {
    SongId song = 0;
    Change change;
    Frames framesLeft = 0;
  };

  [[nodiscard]] Deck* find(SongId song) const;
  [[nodiscard]] Frames framesOf(float milliseconds) const { return framesIn(milliseconds, sampleRate_); }
  [[nodiscard]] Frames framesToWait(const Change& change) const;
  [[nodiscard]] Frames fadeInFrames(const Deck& incoming, const Change& change) const;
  void setLead(SongId song);
  void succeedLead(SongId successor);
  void changeWhenDue(SongId song, const Change& change);
  void fadeOutAllBut(SongId song, Frames fadeFrames);

  LaneId id_;
  std::vector<Deck>& decks_;
  Reporter& reporter_;
  int sampleRate_;
  SongId lead_ = 0;  ///< It stays the lead after its end, until something follows it.
  SongId previousLead_ = 0;
  Frames framesSinceChange_ = 0;
  std::optional<PendingChange> pending_;
};

}  // namespace segue
