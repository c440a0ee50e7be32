#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "segue/director/backstage.hpp"
#include "segue/director/player_record.hpp"
#include "segue/engine/reports.hpp"

namespace segue {

/// Turns takes into the engine's songs, and the engine's reports on those songs into the game's events.
class PlayerRegistry {
 public:
  explicit PlayerRegistry(Backstage& backstage) : backstage_(backstage) {}

  /// Asks for the take's files. Once they are `ready` it has filled `into`; a layer that failed is left out.
  Asset::State arrange(PlayerRecord& take, LoadedTrack& into);
  [[nodiscard]] bool canOpen(std::size_t songs) const;
  /// The take must have been arranged.
  void open(const RecordPtr& take);

  /// Null once it is released.
  [[nodiscard]] RecordPtr find(PlayerId song) const;
  [[nodiscard]] PlayerId newestSong() const { return newestSong_; }

  void observe(const Report& event);
  void observe(const EngineStatus& status);
  /// The engine is gone, and with it every song. A take carries on if it is opened again, and stops if it is let go.
  void closeAll();

 private:
  void moveTo(PlayerRecord& take, PlayerRecord::Phase phase, Frames frame) const;
  void announceBeat(const PlayerRecord& take, const Report& event) const;
  void reportOnTrack(const PlayerRecord& take, Severity severity, const std::string& cause) const;

  Backstage& backstage_;
  std::map<PlayerId, RecordPtr> open_;
  std::vector<RecordPtr> stranded_;  ///< Under way, but with no song.
  PlayerId newestSong_ = 0;
};

}  // namespace segue
