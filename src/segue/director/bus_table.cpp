#include "segue/director/bus_table.hpp"

#include <algorithm>

#include "segue/base/gain.hpp"

namespace segue {

// Slots are given in rotation. So that of a bus which has left the bank, and may still be sounding, is used last.
void BusTable::add(const std::vector<std::string>& buses) {
  for (const std::string& bus : buses) {
    while (std::ranges::count(names_, bus) == 0) {
      std::string& name = names_[kBuiltInBusCount + slotsGiven_++ % kMaxExtraBuses];
      if (std::ranges::count(buses, name) == 0) name = bus;
    }
  }
}

std::optional<BusSlot> BusTable::find(std::string_view name) const {
  const auto found = std::ranges::find(names_, name);
  if (name.empty() || found == names_.end()) return std::nullopt;
  return static_cast<BusSlot>(found - names_.begin());
}

std::array<float, kBusCount> BusTable::gains(const Settings& settings, float musicLevel) const {
  std::array<float, kBusCount> gains{safeGain(settings.musicVolume * musicLevel),
                                     safeGain(settings.soundEffectsVolume)};
  for (std::size_t slot = kBuiltInBusCount; slot < kBusCount; ++slot) {
    const auto volume = settings.busVolumes.find(names_[slot]);
    gains[slot] = volume != settings.busVolumes.end() ? safeGain(volume->second) : 1;
  }
  return gains;
}

}  // namespace segue
