// The files that a build starts from.
#pragma once

#include <cstddef>
#include <memory>
#include <string>

#include "segue/bank/bank.hpp"
#include "segue/decode/decoder.hpp"
#include "segue/options.hpp"
#include "tool/io/console.hpp"

namespace segue::tool {

struct Master {
  std::string path;
  AudioFileInfo info;
  bool isLossless = false;
  std::size_t bytes = 0;
  std::string hash;
};

/// By each path that the bank has for them. Two paths may lead to one master, and a URL leads to none.
using Masters = ByName<std::shared_ptr<const Master>>;

/// Reports each file that cannot be played, and leaves it out.
[[nodiscard]] Masters surveyMasters(const Bank& bank, Console& console);

/// Fails, with the path in front, if the file is no longer the one that was surveyed.
Result<Bytes> readMaster(const Master& master);

}  // namespace segue::tool
