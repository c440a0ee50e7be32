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
[[nodiscard]] std::optional<At> readAt(const Field& field);

/// Reads these two keys of the object. A broken entry stays, matching nothing, so that indexes hold.
[[nodiscard]] ChannelDefinition readRulesAndTransitions(const Field& field);
[[nodiscard]] std::optional<ChannelDefinition> readChannel(const Field& field);
[[nodiscard]] std::optional<ButtonsDefinition> readButtons(const Field& field);

}  // namespace segue
