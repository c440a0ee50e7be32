#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "demo/game/run.hpp"

namespace demo {

[[nodiscard]] std::string toSaveText(const Progress& progress);
/// Nothing, unless the text is a run that the game could have reached, in this version of the format or an older.
[[nodiscard]] std::optional<Progress> fromSaveText(std::string_view text);

}  // namespace demo
