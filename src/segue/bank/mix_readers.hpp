// The parts of a bank that shape how its buses sound.
#pragma once

#include <optional>

#include "segue/bank/bank.hpp"
#include "segue/bank/field.hpp"

namespace segue {

/// A number, or a curve over a fact, within that key's range.
[[nodiscard]] std::optional<Curve> readCurve(const Field& field, MixKey key);
/// A broken entry stays, matching nothing, so that indexes hold.
[[nodiscard]] MixRule readMix(const Field& field);
[[nodiscard]] std::optional<PauseDefinition> readPause(const Field& field);

}  // namespace segue
