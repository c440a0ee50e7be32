#pragma once

#include <string>
#include <string_view>

namespace segue {

[[nodiscard]] bool isUrl(std::string_view path);

/// Up to and including the last slash of a bank's path, or of its URL without the query.
[[nodiscard]] std::string_view folderOf(std::string_view bankPath);

/// A URL as it is. Any other `file` gets forward slashes, and `folder` in front unless it is an absolute path.
[[nodiscard]] std::string joinPath(std::string_view folder, std::string_view file);

}  // namespace segue
