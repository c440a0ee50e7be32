#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>

#include "segue/platform/platform.hpp"

namespace segue {

using ReadFile = std::function<Result<Bytes>(const std::string& path, std::size_t maxBytes)>;

/// `Options::read`, with the size limit and a cause for failures.
[[nodiscard]] ReadFile readThrough(ReadCallback read);

/// The platform behind `openOffline`. Its clock is the frames rendered, and loads finish before the call that asked
/// for them returns.
[[nodiscard]] std::unique_ptr<Platform> makeOfflinePlatform(int sampleRate, ReadFile read,
                                                            std::function<void(const Problem&)> log);

}  // namespace segue
