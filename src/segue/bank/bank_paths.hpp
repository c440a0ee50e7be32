#pragma once

#include <string>
#include <string_view>

namespace segue {

/// Up to and including the last slash of a bank's path, or of its URL without the query.
[[nodiscard]] std::string_view folderOf(std::string_view bankPath);

/// `file` with forward slashes, and `folder` in front unless it is an absolute path or a URL. Nothing is escaped.
[[nodiscard]] std::string joinPath(std::string_view folder, std::string_view file);

}  // namespace segue
