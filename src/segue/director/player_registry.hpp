#pragma once

#include <functional>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "segue/base/problem_log.hpp"
#include "segue/director/player_record.hpp"
#include "segue/platform/platform.hpp"

namespace segue {

/// Has the record of every player that the engine has. It keeps each up to date with the engine's reports, and turns
/// those into the game's events.
class PlayerRegistry {
 public:
  /// The frames of the events that it `announce`s are the engine's.
  PlayerRegistry(Output& output, ProblemLog& problems, std::function<void(Event)> announce)
      : output_(output), problems_(problems), announce_(std::move(announce)) {}

  /// If not, there will be once the engine has released some.
  [[nodiscard]] bool hasRoomFor(const PlayerSpec& spec) const;
  /// Gives a record that has loaded a player, which will start at the record's position.
  void open(const RecordPtr& record);
  /// Gives the players whose files are still arriving what `findMore` has found for them.
  void extendPlayers(const std::function<std::optional<LoadedTrack>(const PlayerRecord&)>& findMore);

  /// Null once it is released.
  [[nodiscard]] RecordPtr find(PlayerId id) const;
  [[nodiscard]] PlayerId newest() const { return newest_; }

  void observe(const Report& report, PlayerRecord& record);
  void observe(const EngineStatus& status);

  /// The engine is gone, and with it every player. A record that is opened again carries on, with no new events.
  void onEngineReplaced();
  /// Tells the game that a track has stopped if it lost its player that way, and `isStillWanted` says no.
  void stopOrphans(const std::function<bool(const RecordPtr&)>& isStillWanted);

 private:
  void enterPhase(PlayerRecord& record, PlayerRecord::Phase phase, OutputFrames frame) const;
  void announceBeat(const PlayerRecord& record, const Report& report) const;
  void announceMarkers(const PlayerRecord& record, const Report& report) const;

  Output& output_;
  ProblemLog& problems_;
  std::function<void(Event)> announce_;
  std::map<PlayerId, RecordPtr> records_;
  PlayerId newest_ = PlayerId::none;
  std::vector<RecordPtr> orphans_;  ///< Under way as far as the game knows, but with no player.
};

}  // namespace segue
