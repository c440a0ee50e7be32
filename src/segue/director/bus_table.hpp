#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "segue/bank/bank.hpp"
#include "segue/engine/plan.hpp"
#include "segue/settings.hpp"

namespace segue {

/// Gives each bus's name one of the engine's slots. A name keeps its slot when the bank changes, so what is playing
/// stays with its slider.
class BusTable {
 public:
  /// Finds slots for those of the bank's buses that are new.
  void add(const std::vector<std::string>& buses);

  [[nodiscard]] std::optional<BusSlot> find(std::string_view name) const;
  [[nodiscard]] const std::string& nameOf(BusSlot slot) const { return names_[indexOf(slot)]; }
  /// Each slot's gain under these settings.
  [[nodiscard]] std::array<float, kBusCount> gains(const Settings& settings, float musicLevel) const;

 private:
  std::array<std::string, kBusCount> names_{std::string(kMusicBus), std::string(kEffectsBus)};
  std::size_t slotsGiven_ = 0;
};

}  // namespace segue
