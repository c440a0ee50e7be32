#include "tool/check/letter_case.hpp"

#include <algorithm>
#include <filesystem>
#include <vector>

#include "system/files.hpp"
#include "tool/io/inputs.hpp"
#include "tool/io/wording.hpp"

namespace segue::tool {
namespace {

namespace fs = std::filesystem;

/// `name` itself, unless the folder lacks it and has another spelling of it.
std::string spellingIn(const std::string& folder, const std::string& name) {
  if (name.empty() || name == "." || name == "..") return name;
  const Result<std::vector<std::string>> listed = namesInFolder(folder);
  if (!listed) return name;
  const std::vector<std::string>& names = *listed;
  if (std::ranges::find(names, name) != names.end()) return name;
  const auto other = std::ranges::find_if(names, [&](const std::string& found) {
    // Beyond ASCII, only a file system that ignores case knows which letters it takes for the same.
    std::error_code ignored;
    return inLowerCase(found) == inLowerCase(name) ||
           fs::equivalent(pathFromUtf8(folder + found), pathFromUtf8(folder + name), ignored);
  });
  return other != names.end() ? *other : name;
}

}  // namespace

std::optional<std::string> findOtherSpelling(const std::string& path, std::string_view folder) {
  std::string onDisk(path.starts_with(folder) ? folder : "");
  for (std::size_t begin = onDisk.size(); begin < path.size();) {
    const std::size_t end = std::min(path.find('/', begin), path.size());
    onDisk += spellingIn(onDisk, path.substr(begin, end - begin));
    if (end < path.size()) onDisk += '/';
    begin = end + 1;
  }
  std::error_code ignored;
  if (onDisk == path || !fs::exists(pathFromUtf8(onDisk), ignored)) return std::nullopt;
  return onDisk;
}

}  // namespace segue::tool
