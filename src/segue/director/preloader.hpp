#pragma once

#include <functional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "segue/director/asset_cache.hpp"
#include "segue/director/bank_keeper.hpp"
#include "segue/loading.hpp"

namespace segue {

/// Holds the files of the names that the game has preloaded, and says how far loading has come.
class Preloader {
 public:
  Preloader(BankKeeper& banks, AssetCache& assets, const LoadQueue& loads, std::function<void(Event)> announce)
      : banks_(banks), assets_(assets), loads_(loads), announce_(std::move(announce)) {}

  void preload(const std::vector<std::string>& names);
  void unload(const std::vector<std::string>& names);
  /// The names may stand for other files now, or the engine lack them.
  void findFilesAgain();
  /// The same, for the names that the fragment has defined, and the playlists that may hold those.
  void onDefined(const Bank& fragment);
  /// Announces the names whose files have all come.
  void reconcile();

  /// With no names, of all the files that are wanted. The empty name stands for the sounds that load with the bank.
  [[nodiscard]] Loading progressOf(const std::vector<std::string>& names) const;

 private:
  struct Held {
    HeldAssets files;
    bool isUnannounced = false;
  };
  using Preload = ByName<Held>::iterator;

  Preload hold(const std::string& name);

  BankKeeper& banks_;
  AssetCache& assets_;
  const LoadQueue& loads_;
  std::function<void(Event)> announce_;
  ByName<Held> heldByName_;
  /// For a name, those that were preloaded and stand for it: itself, and playlists that hold it or once did.
  ByName<std::set<std::string>> holdersByMember_;
  std::vector<Preload> unannounced_;  ///< In the order asked.
  /// The cache's `readyCount` when those were last gone through. Nothing if one of them has changed since.
  std::optional<std::uint32_t> readyCountSeen_;
};

}  // namespace segue
