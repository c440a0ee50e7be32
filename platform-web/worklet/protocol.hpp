// What crosses the port between a page and its engine. One compiler builds both sides, so values cross as their bytes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <variant>

#include "segue/engine/clip.hpp"
#include "segue/engine/plan.hpp"
#include "segue/engine/reports.hpp"

namespace segue::web {

inline constexpr std::size_t kQuantumFrames = 128;

/// An asset's `size` bytes travel beside its call.
struct AddFile {
  FileId id = 0;
  std::size_t size = 0;
};

struct AddClip {
  ClipId id = 0;
  std::size_t size = 0;
  ClipLayout layout;
};

struct DropFile {
  FileId id = 0;
};

struct DropClip {
  ClipId id = 0;
};

struct SendEffect {
  EffectCommand command;
  bool mayBeLate = false;  ///< It has waited for its file, so it can wait for its clip to be copied too.
};

/// One call of `EngineLink`. The other way goes a report: an `EngineStatus`, then any number of `Report`s.
using Call = std::variant<AddFile, DropFile, AddClip, DropClip, PlayerSpec, Plan, SendEffect>;

static_assert(std::is_trivially_copyable_v<Call>);
static_assert(std::is_trivially_copyable_v<EngineStatus> && std::is_trivially_copyable_v<Report>);

}  // namespace segue::web
