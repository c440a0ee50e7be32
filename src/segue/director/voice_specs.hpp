#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "segue/bank/bank.hpp"
#include "segue/base/problem_log.hpp"
#include "segue/director/asset_cache.hpp"
#include "segue/director/bus_table.hpp"
#include "segue/engine/plan.hpp"

namespace segue {

/// Turns a sound's entry in the bank, and a call's options, into the numbers that the engine needs for one voice.
class VoiceSpecs {
 public:
  VoiceSpecs(const Bank& bank, const BusTable& buses, ProblemLog& problems)
      : bank_(bank), buses_(buses), problems_(problems) {}

  /// All but its id, and the frame that was heard when it was asked for. The bank must have the sound.
  [[nodiscard]] VoiceSpec specOf(const std::string& name, const SoundOptions& options, const Asset& file);

 private:
  [[nodiscard]] std::uint32_t kindOf(ByName<std::uint32_t>& kinds, const std::string& name);
  [[nodiscard]] std::array<VoiceLimit, 2> limitsOf(const std::string& name, const SoundDefinition& sound);
  [[nodiscard]] std::optional<std::array<float, kBusCount>> duckGainsOf(const SoundDefinition& sound) const;
  [[nodiscard]] double entrySecondsOf(const std::string& name, const SoundDefinition& sound, const AudioFormat& format);

  const Bank& bank_;
  const BusTable& buses_;
  ProblemLog& problems_;
  // For `VoiceLimit`.
  ByName<std::uint32_t> kindsBySound_;
  ByName<std::uint32_t> kindsByGroup_;
  std::uint32_t newestKind_ = 0;
};

}  // namespace segue
