#pragma once

#include <string>

#include "tool/build/build_plan.hpp"

namespace segue::tool {

/// The text of the bank that plays the plan's products as the source played its masters: with their paths, with frames
/// counted at their rates, and with the tempos and markers that only a WAV file could hold. `bank` must be what the
/// reader made of `sourceText`, with no error.
[[nodiscard]] std::string writeBuiltBank(const std::string& sourceText, const std::string& sourcePath, const Bank& bank,
                                         const BuildPlan& plan, Console& console);

}  // namespace segue::tool
