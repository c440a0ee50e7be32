#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>

#include "segue/director/backstage.hpp"
#include "segue/director/player_record.hpp"
#include "segue/director/player_registry.hpp"
#include "segue/director/track_picker.hpp"

namespace segue {

struct MusicRequest {
  std::string music{};  ///< A `play` name, or empty for silence.
  Origin origin{};
  bool once = false;
  bool restart = false;
  bool respectsMinPlay = false;
  Transition transition{};
};

/// Decides which songs one of the engine's lanes should play, for the latest request.
///
/// The engine answers late, so this never assumes that a cue was obeyed. It keeps what it *wants* apart from the
/// *lead* that the engine last reported, and `reconcile` works towards the one from the other.
class ChannelPlanner {
 public:
  ChannelPlanner(ChannelSlot lane, Backstage& backstage, PlayerRegistry& songs, TrackPicker& picker)
      : lane_(lane), backstage_(backstage), songs_(songs), picker_(picker) {}

  void request(MusicRequest request);
  void skip(const Transition& transition);
  /// Changes who is said to want the music, and nothing else.
  void setOrigin(const Origin& origin);
  /// Goes silent at once, a held song included.
  void drop();
  /// The bank or a file has changed: what is affected is swapped at its present place.
  void refresh();

  /// Before the song book sees the event.
  void observe(const Report& event);
  /// Loads and opens what is wanted, and writes this lane's part of the plan.
  void reconcile(const Facts& facts, Plan& plan);

  /// Whether a request for one playing has run its course.
  [[nodiscard]] bool hasPlayedOnce() const { return request_.once && !wanted_; }
  /// The take that is sounding in front, or held, or has only just ended. Null in silence.
  [[nodiscard]] const PlayerRecord* current() const {
    return lead_ && lead_->phase != PlayerRecord::Phase::unheard ? lead_.get() : nullptr;
  }
  /// The take that is to replace it, or null.
  [[nodiscard]] const PlayerRecord* pending() const { return wanted_.get() != current() ? wanted_.get() : nullptr; }

 private:
  /// Where a playlist that remembers was left.
  struct Memory {
    PlayerId song = 0;  ///< While that is still fading out, it is brought back.
    std::string track;
    Frames fileFrame = 0;
  };

  void choose();
  bool adopt(const RecordPtr& take);
  void serveRequest(PlayerRecord& take) const;
  [[nodiscard]] RecordPtr makeTake(Pick pick) const;
  [[nodiscard]] RecordPtr pickTake();
  [[nodiscard]] RecordPtr recall();
  void setLead(RecordPtr take);
  void forget(const RecordPtr& take);

  void swapIfStale();
  void openWanted();
  void openSuccessor();
  bool arrangeOrRepick(RecordPtr& take);

  ChannelSlot lane_;
  Backstage& backstage_;
  PlayerRegistry& songs_;
  TrackPicker& picker_;

  MusicRequest request_;
  Change change_;
  std::set<std::string> failedTracks_;  ///< Since the request.
  RecordPtr lead_;
  RecordPtr bridge_;
  RecordPtr wanted_;     ///< Null for silence.
  RecordPtr successor_;  ///< Only while the lead is what is wanted.
  PlayerId dropThrough_ = 0;
  bool mayBeStale_ = false;
  ByName<Memory> memories_;
};

}  // namespace segue
