#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "segue/bank/bank.hpp"
#include "segue/director/asset_cache.hpp"
#include "segue/director/track_layout.hpp"
#include "segue/director/track_picker.hpp"
#include "segue/engine/plan.hpp"

namespace segue {

/// Who wants some music.
struct Origin {
  ChosenBy chosenBy = ChosenBy::nothing;
  std::optional<int> rule{};
  std::string reason{};
  float minPlayMs = 0;
};

/// A track whose files have loaded, or enough of them to start. It is a copy of what the bank said then, so it outlasts
/// changes to the bank.
struct LoadedTrack {
  PlayerSpec spec;             ///< All but its id and its start.
  TrackDefinition definition;  ///< With only the stems that loaded, as in `spec`.
  float gain = 1;
  std::vector<Marker> markers{};
};

struct StemFiles {
  std::shared_ptr<const Asset> file;
  std::shared_ptr<const Asset> intro{};  ///< Null if it has none.
};

/// What the director knows of one playing of a track: all the names and reasons that the engine's player lacks.
struct PlayerRecord {
  /// As the game has been told, through events.
  enum class Phase : std::uint8_t { unheard, sounding, held, stopped };

  Pick pick;
  std::string music{};  ///< The name that was asked for: the track's own, or its playlist's.
  std::string channel{};
  Origin origin{};
  bool playsOnce = false;
  bool loops = true;  ///< Not if it plays once, or its playlist advances.
  bool isBridge = false;
  bool isMarkedPlayed = false;  ///< Its playlist counts it as played.

  std::vector<StemFiles> files{};  ///< For as long as it has a player.
  std::optional<LoadedTrack> loaded{};
  PlayerId id = PlayerId::none;  ///< None before its player is opened, and after that is gone.
  Phase phase = Phase::unheard;
  FileFrames position{};  ///< Where it is to start, then where it was last seen.
  std::string enter{};    ///< A point or a marker's name. It becomes the position, once the track has loaded.
  std::optional<double> savedSeconds{};  ///< The same for a place from a save game, which may no longer be there.
  /// After a seek: the playing that this one goes on from. To the game the two are one.
  std::weak_ptr<PlayerRecord> movedFrom{};
  bool isBeingExtended = false;
  bool hasFinished = false;  ///< It has come to its exit or its end.
  bool hasMovedOn = false;   ///< Another goes on from it, and the game hears no more of this one.
  bool isAbandoned = false;  ///< It is being faded out, and has to stop before it can start again.
  bool isForgotten = false;  ///< It played before a save game was restored.

  [[nodiscard]] bool mayBeRemembered() const { return !isBridge && !hasFinished && !isForgotten; }
  [[nodiscard]] const std::string& track() const { return pick.track; }
  [[nodiscard]] bool hasPlayer() const { return id != PlayerId::none; }
  [[nodiscard]] bool isUnderWay() const { return phase == Phase::sounding || phase == Phase::held; }
};

using RecordPtr = std::shared_ptr<PlayerRecord>;

}  // namespace segue
