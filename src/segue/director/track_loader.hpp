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
    HeldAssets files{};                   ///< All of them, so that a layer which is left out is not fetched again.
    std::optional<LoadedTrack> loaded{};  ///< Nothing while it is loading, or if it has failed.
    HeldAssets filesOfStems{};            ///< One for each stem of `loaded`.
    bool hasFailed = false;
  };

  TrackLoader(BankKeeper& banks, AssetCache& assets, ProblemLog& problems)
      : banks_(banks), assets_(assets), problems_(problems) {}

  /// Starts loading the files if need be. Ask again until there is enough of each to play from `start`. A layer that
  /// fails is left out.
  [[nodiscard]] Outcome load(const std::string& name, FileFrames start, ChannelSlot channel, BusSlot bus);
  /// For a track that has started before its files were whole: its layout now, if enough more has come to be worth
  /// opening its files again.
  [[nodiscard]] std::optional<TrackLayout> findExtension(const PlayerRecord& record);
  /// False once a file of its player has been replaced, or has turned out to have another rate.
  [[nodiscard]] static bool hasSameFiles(const PlayerRecord& record);
  void allowRetries() { assets_.allowRetries(); }

 private:
  [[nodiscard]] TrackLayout layOut(const std::string& name, const TrackDefinition& track, const HeldAssets& files);

  BankKeeper& banks_;
  AssetCache& assets_;
  ProblemLog& problems_;
};

}  // namespace segue
