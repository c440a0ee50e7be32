// Which files a name in the bank stands for.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

#include "segue/bank/bank.hpp"
#include "segue/director/asset_cache.hpp"

namespace segue {

using FileVisitor = std::function<void(const FileUse&)>;

/// If `loops` differs from what the bank says, the files are decoded a second time, on demand.
void forEachFileOfSound(const Bank& bank, const std::string& name, const FileVisitor& visit,
                        std::optional<bool> loops = {});
/// Of a track, or of all the tracks of a playlist.
void forEachFileOfMusic(const Bank& bank, const std::string& name, const FileVisitor& visit);
[[nodiscard]] FileUse fileOfTrack(const std::string& path, const std::string& track);

}  // namespace segue
