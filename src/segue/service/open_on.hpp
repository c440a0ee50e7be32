#pragma once

#include <memory>

#include "segue/audio_service.hpp"
#include "segue/platform/platform.hpp"

namespace segue {

/// What each `segue::open...` function ends with. `Options::read` is the platform's to honour.
[[nodiscard]] AudioService openOn(std::unique_ptr<Platform> platform, Options options);

}  // namespace segue
