// What crosses the port between a page and its engine. One compiler builds both sides, so values cross as their bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>
#include <variant>

#include "segue/engine/engine_link.hpp"

namespace segue::web {

inline constexpr std::size_t kQuantumFrames = 128;

/// A file crosses in parts of at most this size, each of which the worklet takes in between two quanta.
inline constexpr std::size_t kMaxPartBytes = std::size_t{128} << 10;

/// Bytes that travel beside a call. The worklet's script keeps them by number, counting from 0 in the order sent.
struct Attachment {
  std::uint32_t number = 0;
  std::size_t size = 0;
};

struct AddToFile {
  FilePart part;
  Attachment bytes;
};

struct SetSeekIndex {
  AssetId id = AssetId::none;
  Attachment bytes;
};

struct AddClip {
  AssetId id = AssetId::none;
  Attachment samples;
  ClipLayout layout;
};

struct UnloadAsset {
  AssetId id = AssetId::none;
};

/// The plan follows the call, in the same message.
struct SetPlan {};

struct StartVoice {
  VoiceSpec spec;
  VoiceControls controls;
};

struct ControlVoice {
  VoiceId id = VoiceId::none;
  VoiceControls controls;
};

/// One call of `EngineLink`. The other way goes an `EngineStatus`, followed by any number of `Report`s.
using Call = std::variant<AddToFile, SetSeekIndex, AddClip, UnloadAsset, PlayerSpec, SetPlan, StartVoice, ControlVoice>;

inline constexpr std::size_t kMaxCallBytes =
    sizeof(Call) + sizeof(Plan) + kChannelCount * (1 + kMaxUpcomingCues) * sizeof(Cue);

struct MessageWriter {
  template <typename Value>
  void operator()(const Value& value) {
    static_assert(std::is_trivially_copyable_v<Value>);
    bytes.resize(bytes.size() + sizeof value);
    std::memcpy(bytes.data() + bytes.size() - sizeof value, &value, sizeof value);
  }

  Bytes& bytes;
};

struct MessageReader {
  template <typename Value>
  void operator()(Value& value) {
    std::memcpy(&value, bytes.data(), sizeof value);
    bytes = bytes.subspan(sizeof value);
  }

  std::span<const std::uint8_t> bytes;
};

// These two vary in size. Each function hands the parts of one to a writer or a reader, so the two cannot disagree.

template <typename AnyPlan, typename Carry>
void carryPlan(AnyPlan& plan, Carry& carry) {
  auto& [number, channels, newestPlayer, isGamePaused, mix] = plan;
  carry(number);
  carry(newestPlayer);
  carry(isGamePaused);
  carry(mix);
  for (auto& [cues, abandonedThrough, isHeld] : channels) {
    std::size_t count = cues.size();
    carry(count);
    if constexpr (!std::is_const_v<AnyPlan>) cues.resize(count);
    for (auto& cue : cues) carry(cue);
    carry(abandonedThrough);
    carry(isHeld);
  }
}

template <typename AnyStatus, typename Carry>
void carryStatus(AnyStatus& status, Carry& carry) {
  carry(static_cast<std::conditional_t<std::is_const_v<AnyStatus>, const MixStatus, MixStatus>&>(status));
  for (auto& player : std::span(status.playerSlots).first(status.playerCount)) carry(player);
}

}  // namespace segue::web
