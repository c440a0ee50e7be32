// Signals, files and banks for the benchmarks.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "segue/segue.hpp"

namespace segue::bench {

inline constexpr int kRate = 48000;
inline constexpr std::size_t kBlockFrames = 256;

using Samples = std::vector<float>;
using Files = std::map<std::string, Bytes>;

/// White, from -0.5 to 0.5.
Samples noise(std::size_t frames, unsigned seed = 1);
/// Mono 32-bit float at `kRate`.
Bytes wavOf(const Samples& samples);
/// One of the files that scripts/bench encodes from the soundtrack.
Bytes encodedFile(const std::string& name);

/// `item(0), item(1), ...`, for building a bank.
std::string listOf(int count, const std::function<std::string(const std::string& index)>& item);

/// A bank of these members, with its files in memory. Any problem ends the program.
Options optionsFor(const std::string& bankMembers, Files files = {});

/// Renders in blocks of `kBlockFrames`, and gives the last block's peak.
float renderSeconds(AudioService& audio, double seconds);

}  // namespace segue::bench
