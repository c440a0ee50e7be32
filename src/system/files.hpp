// Files by UTF-8 path, on every OS and under node.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "segue/base/result.hpp"
#include "segue/options.hpp"

namespace segue {

/// The path that UTF-8 text names. Never fails, whatever the bytes.
[[nodiscard]] std::filesystem::path pathFromUtf8(std::string_view text);
[[nodiscard]] std::string utf8FromPath(const std::filesystem::path& path);

/// A whole file, or a pipe to its end. A file larger than `maxBytes` fails without being read.
Result<Bytes> readFile(const std::string& utf8Path, std::size_t maxBytes);

}  // namespace segue
