// What is done about a game's values for a sound that cannot be used. Each kind of mistake is reported once.
#pragma once

#include "segue/base/problem_log.hpp"
#include "segue/sound.hpp"

namespace segue {

/// With each such value replaced or left out, and the others within their ranges.
[[nodiscard]] SoundOptions sanitised(SoundOptions options, ProblemLog& problems);
[[nodiscard]] bool isUsable(Position position, ProblemLog& problems);

}  // namespace segue
