// Segue's C++ API. Include this one header.
#pragma once

#include "segue/audio_service.hpp"
#include "segue/export.h"
#include "segue/options.hpp"

namespace segue {

/// Opens the sound device and starts loading. Always gives a working service, silent if there is no device.
/// Link `segue::segue`.
[[nodiscard]] SEGUE_API AudioService open(Options options);

/// For a game with an output of its own, which calls `AudioService::render` from its audio callback.
/// Link `segue::core`.
[[nodiscard]] SEGUE_API AudioService openForMixer(Options options, int sampleRate);

/// For tests and tools: no device, no threads and no settings store. Loading takes no time, time passes only in
/// `AudioService::render`, and the samples depend only on the calls, the rate and the seed (0 unless given).
/// Between processors and builds they differ in their last bits, by at most 1e-5.
/// Link `segue::core`.
[[nodiscard]] SEGUE_API AudioService openOffline(Options options, int sampleRate = 48000);

}  // namespace segue
