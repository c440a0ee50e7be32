#pragma once

#include <optional>
#include <string>
#include <vector>

#include "segue/director/asset_cache.hpp"
#include "segue/director/bank_keeper.hpp"
#include "segue/director/player_record.hpp"

namespace segue {

/// Turns a track's entry in the bank, and its files, into the numbers that the engine needs.
class TrackLoader {
 public:
  struct Outcome {
    HeldAssets files{};                     ///< All of them, so that a layer which is left out is not fetched again.
    std::optional<LoadedTrack> loaded{};    ///< Nothing while it is loading, or if it has failed.
    std::vector<StemFiles> filesOfStems{};  ///< Those of `loaded`.
    FileFrames start{};
    bool hasFailed = false;
  };

  TrackLoader(BankKeeper& banks, AssetCache& assets, ProblemLog& problems)
      : banks_(banks), assets_(assets), problems_(problems) {}

  /// Starts loading the files if need be. Ask again until there is enough of each to play from where the record is to
  /// start. A layer that fails is left out.
  [[nodiscard]] Outcome load(const PlayerRecord& record, ChannelSlot channel, BusSlot bus);
  /// For a track that has started before its files were whole: what it is now, if enough more has come to be worth
  /// opening its files again.
  [[nodiscard]] std::optional<LoadedTrack> findExtension(const PlayerRecord& record);
  /// False once a file of its player has been replaced, or has turned out to have another rate.
  [[nodiscard]] static bool hasSameFiles(const PlayerRecord& record);
  void allowRetries() { assets_.allowRetries(); }

 private:
  [[nodiscard]] bool isUsable(const Asset& file, const std::string& path, const std::string& track, int rate);
  void layOut(const PlayerRecord& record, const std::vector<StemFiles>& files, LoadedTrack& loaded);
  [[nodiscard]] std::optional<FileFrames> findStart(const PlayerRecord& record, const LoadedTrack& loaded);

  BankKeeper& banks_;
  AssetCache& assets_;
  ProblemLog& problems_;
};

}  // namespace segue
