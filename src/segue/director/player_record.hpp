#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "segue/bank/bank.hpp"
#include "segue/director/asset_cache.hpp"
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
};

/// What the director knows of one playing of a track: all the names and reasons that the engine's player lacks.
struct PlayerRecord {
  /// As the game has been told, through events.
  enum class Phase : std::uint8_t { unheard, sounding, held, stopped };

  Pick pick;
  std::string music{};  ///< The name that was asked for: the track's own, or its playlist's.
  std::string channel{};
  Origin origin{};
  bool loops = true;
  bool isBridge = false;
  bool isMarkedPlayed = false;  ///< Its playlist counts it as played.

  HeldAssets files{};  ///< One for each stem, for as long as it has a player.
  std::optional<LoadedTrack> loaded{};
  PlayerId id = PlayerId::none;  ///< None before its player is opened, and after that is gone.
  Phase phase = Phase::unheard;
  FileFrames position{};  ///< Where it is to start, then where it was last seen.
  bool isBeingExtended = false;
  bool hasFinished = false;  ///< It has played its last frame.
  bool isAbandoned = false;  ///< It is being faded out, and has to stop before it can start again.

  [[nodiscard]] const std::string& track() const { return pick.track; }
  [[nodiscard]] bool hasPlayer() const { return id != PlayerId::none; }
  [[nodiscard]] bool isUnderWay() const { return phase == Phase::sounding || phase == Phase::held; }
};

using RecordPtr = std::shared_ptr<PlayerRecord>;

}  // namespace segue
