#pragma once

#include <optional>
#include <string>
#include <vector>

#include "segue/director/asset_cache.hpp"
#include "segue/director/bank_keeper.hpp"
#include "segue/director/player_record.hpp"

namespace segue {

/// The first stem decides the rate, the length and, unless the bank gives one, the loop. Each of the `warnings` that
/// it adds can follow the track's name.
[[nodiscard]] TrackLayout layOutTrack(const TrackDefinition& track, const AudioFileInfo& firstStem,
                                      std::vector<std::string>& warnings);

/// Turns a track's entry in the bank, and its files, into the numbers that the engine needs.
class TrackLoader {
 public:
  struct Outcome {
    HeldAssets files{};
    std::optional<LoadedTrack> loaded{};  ///< Nothing while it is loading, or if it has failed.
    bool hasFailed = false;
  };

  TrackLoader(BankKeeper& banks, AssetCache& assets, ProblemLog& problems)
      : banks_(banks), assets_(assets), problems_(problems) {}

  /// Starts loading the files if need be. Ask again until they are there. A layer that fails is left out.
  [[nodiscard]] Outcome load(const std::string& name, ChannelSlot channel, BusSlot bus);
  void allowRetries() { assets_.allowRetries(); }

 private:
  BankKeeper& banks_;
  AssetCache& assets_;
  ProblemLog& problems_;
};

}  // namespace segue
