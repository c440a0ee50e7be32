#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "demo/game/run.hpp"

namespace demo {

[[nodiscard]] std::string toSaveText(const Run& run);
/// Nothing, unless the text is a run that the game could have reached.
[[nodiscard]] std::optional<Run> fromSaveText(std::string_view text);

}  // namespace demo
