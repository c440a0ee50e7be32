#include "segue/bank/bank_paths.hpp"

#include <algorithm>

namespace segue {
namespace {

bool isAbsolute(std::string_view path) {
  const bool hasDriveLetter = path.size() > 2 && path.substr(1, 2) == ":/";
  return path.starts_with('/') || hasDriveLetter;
}

}  // namespace

bool isUrl(std::string_view path) {
  return path.find("://") != std::string_view::npos || path.starts_with("blob:") || path.starts_with("data:");
}

std::string_view folderOf(std::string_view bankPath) {
  // A folder on disk may be called "C#", so in anything but a whole URL only the bank's extension starts a query.
  const std::string_view beforeQuery = bankPath.substr(0, bankPath.find_first_of("?#"));
  if (isUrl(beforeQuery) || beforeQuery.ends_with(".json") || beforeQuery.ends_with(".jsonc")) bankPath = beforeQuery;
  const std::size_t slash = bankPath.find_last_of("/\\");
  return bankPath.substr(0, slash == std::string_view::npos ? 0 : slash + 1);
}

std::string joinPath(std::string_view folder, std::string_view file) {
  std::string path(file);
  if (isUrl(path)) return path;
  std::ranges::replace(path, '\\', '/');
  if (isAbsolute(path)) return path;
  return std::string(folder).append(path, path.starts_with("./") ? 2 : 0);
}

}  // namespace segue
