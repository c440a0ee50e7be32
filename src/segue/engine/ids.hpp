// The numbers by which the director and the engine refer to things. Each has a type of its own.
#pragma once

#include <cstddef>
#include <cstdint>

#include "segue/base/limits.hpp"

namespace segue {

// These count up from 1, and are never used again.
enum class AssetId : std::uint32_t { none };  ///< The bytes of a track's file, or the samples of an effect's.
enum class CueId : std::uint32_t { none };
enum class VoiceId : std::uint32_t { none };
enum class PlayerId : std::uint32_t {
  none,
  notOpenYet = UINT32_MAX,  ///< Stands in a cue whose track is still loading.
};

/// Moves a counter of ids on, and gives the new id.
template <typename Id>
Id takeNextId(Id& newest) {
  newest = static_cast<Id>(static_cast<std::uint32_t>(newest) + 1);
  return newest;
}

// The engine has a fixed row of channels and one of buses. Those of the bank take the slots after the named ones.
enum class ChannelSlot : std::uint8_t { gameMusic, pauseMusic };
enum class BusSlot : std::uint8_t { music, soundEffects };
inline constexpr std::size_t kBuiltInChannelCount = 2;
inline constexpr std::size_t kBuiltInBusCount = 2;
inline constexpr std::size_t kChannelCount = kBuiltInChannelCount + kMaxExtraChannels;
inline constexpr std::size_t kBusCount = kBuiltInBusCount + kMaxExtraBuses;
/// Where a row has an entry for the master too, that is its last.
inline constexpr std::size_t kMasterIndex = kBusCount;

constexpr std::size_t indexOf(ChannelSlot slot) { return static_cast<std::size_t>(slot); }
constexpr std::size_t indexOf(BusSlot slot) { return static_cast<std::size_t>(slot); }

}  // namespace segue
