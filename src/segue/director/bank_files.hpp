// Which files a name in the bank stands for.
#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "segue/bank/bank.hpp"
#include "segue/director/asset_cache.hpp"

namespace segue {

using FileVisitor = std::function<void(const FileUse&)>;

void forEachFileOfSound(const Bank& bank, const std::string& name, const FileVisitor& visit);
/// Of a track, or of all the tracks of a playlist.
void forEachFileOfMusic(const Bank& bank, const std::string& name, const FileVisitor& visit);

}  // namespace segue
