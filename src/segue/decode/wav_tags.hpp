#pragma once

#include "segue/decode/file_tags.hpp"

namespace segue {

/// Adds what a WAV file's own chunks say: its sampler loop, its cue points and regions, and its ACID tempo.
void addWavTags(ByteView file, FileTags& tags);

}  // namespace segue
