#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace segue::tool {

/// `path` as the disk spells it, if the part after `folder` differs from that in letter case. Such a path works on
/// Windows and macOS, and fails on Linux and the web.
[[nodiscard]] std::optional<std::string> findOtherSpelling(const std::string& path, std::string_view folder);

}  // namespace segue::tool
