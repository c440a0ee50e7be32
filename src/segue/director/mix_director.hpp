#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "segue/base/problem_log.hpp"
#include "segue/director/bus_table.hpp"
#include "segue/engine/reports.hpp"

namespace segue {

/// Turns a bank's `mixes` and `pause` into numbers for each bus. For each key, the first entry that matches wins.
class MixDirector {
 public:
  MixDirector(const Bank& bank, const BusTable& buses, ProblemLog& problems)
      : bank_(bank), buses_(buses), problems_(problems) {}

  /// After a change to the facts or the pause, and at once after one to the bank, since it points into that.
  void update(const Facts& facts, bool isPaused);

  /// All but its sliders.
  [[nodiscard]] const Mix& mix() const { return mix_; }
  /// Its own speed times the master's, once their glides are over.
  [[nodiscard]] float speedOf(BusSlot bus) const;
  /// `bus` is a slot's index, or `kMasterIndex`.
  [[nodiscard]] std::vector<MixView> view(std::size_t bus, const BusStatus& status) const;

 private:
  struct Winner {
    const MixRule* entry = nullptr;
    std::size_t index = 0;  ///< In `mixes`, unless the entry is the pause's.
  };

  void consider(const MixRule& entry, std::size_t index, bool isMatch);
  void checkFact(const Curve& curve, const Facts& facts);

  const Bank& bank_;
  const BusTable& buses_;
  ProblemLog& problems_;
  std::array<ByMixKey<Winner>, kBusCount + 1> winners_{};
  Mix mix_;
  bool isInUse_ = false;  ///< The bank has had a mix.
};

}  // namespace segue
