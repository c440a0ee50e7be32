#pragma once

#include <cstdint>
#include <functional>

#include "segue/base/problem_log.hpp"
#include "segue/director/asset_cache.hpp"
#include "segue/director/bank_keeper.hpp"
#include "segue/platform/platform.hpp"

namespace segue {

/// What every part of the director works with.
struct Backstage {
  const BankKeeper& banks;
  AssetCache& assets;
  Output& output;
  ProblemLog& problems;
  std::function<void(Event)> announce;  ///< Its frame is the engine's.
  std::function<std::int64_t()> nowMicroseconds;
  std::uint64_t seed = 0;
  /// Nothing starts unless this is `playing`. The session keeps it up to date.
  Status status = Status::loading;
};

}  // namespace segue
