// The parts of a bank that decide when its entries are heard.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "segue/bank/bank.hpp"
#include "segue/bank/field.hpp"

namespace segue {

/// A broken `when` matches nothing, and so does an absent one that `mayBeMisspelt`: matching everything is far worse.
[[nodiscard]] Condition readCondition(const Field& field, bool mayBeMisspelt);
[[nodiscard]] std::vector<std::string> readNames(const std::vector<Field>& fields);

[[nodiscard]] Rule readRule(const Field& field);
/// A broken one stays, matching nothing, so that indexes hold.
[[nodiscard]] TransitionRule readTransition(const Field& field);
[[nodiscard]] std::optional<std::string> readPauseMusic(const Field& field);
[[nodiscard]] std::optional<ButtonsDefinition> readButtons(const Field& field);

}  // namespace segue
