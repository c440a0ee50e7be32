#pragma once

#include <cstdint>
#include <string_view>

#include "segue/export.h"

namespace segue {

enum class Status : std::uint8_t { loading, waitingForGesture, playing, noDevice };

/// The enumerator's own spelling, such as "waitingForGesture".
[[nodiscard]] SEGUE_API std::string_view nameOf(Status status);

}  // namespace segue
