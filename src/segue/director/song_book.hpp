#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "segue/director/backstage.hpp"
#include "segue/director/take.hpp"
#include "segue/engine/reports.hpp"

namespace segue {

/// Turns takes into the engine's songs, and the engine's reports on those songs into the game's events.
class SongBook {
 public:
  explicit SongBook(Backstage& backstage) : backstage_(backstage) {}

  /// Asks for the take's files. Once they are `ready` it has filled `into`; a layer that failed is left out.
  Asset::State arrange(Take& take, Arrangement& into);
  [[nodiscard]] bool canOpen(std::size_t songs) const;
  /// The take must have been arranged.
  void open(const TakePtr& take);

  /// Null once it is released.
  [[nodiscard]] TakePtr find(SongId song) const;
  [[nodiscard]] SongId newestSong() const { return newestSong_; }

  void observe(const EngineEvent& event);
  void observe(const EngineStatus& status);
  /// The engine is gone, and with it every song. A take carries on if it is opened again, and stops if it is let go.
  void closeAll();

 private:
  void moveTo(Take& take, Take::Phase phase, Frames frame) const;
  void announceBeat(const Take& take, const EngineEvent& event) const;
  void reportOnTrack(const Take& take, Severity severity, const std::string& cause) const;

  Backstage& backstage_;
  std::map<SongId, TakePtr> open_;
  std::vector<TakePtr> stranded_;  ///< Under way, but with no song.
  SongId newestSong_ = 0;
};

}  // namespace segue
