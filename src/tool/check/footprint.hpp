// What a bank will download, and hold in memory, with the default options.
#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "segue/bank/bank.hpp"
#include "segue/engine/clip_decoder.hpp"

namespace segue::tool {

struct SoundFileSize {
  std::size_t fileBytes = 0;
  ClipSize clip{};
  bool loadsWithBank = false;
};

/// By path. A file that is both a loop and a sound that plays once is loaded twice.
struct FileSizes {
  ByName<std::size_t> tracks;
  std::map<std::pair<std::string, bool>, SoundFileSize> sounds;
};

[[nodiscard]] std::vector<std::string> describeFootprint(const Bank& bank, const FileSizes& sizes);

}  // namespace segue::tool
