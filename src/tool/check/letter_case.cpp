#include "tool/check/letter_case.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <vector>

#include "system/files.hpp"

namespace segue::tool {
namespace {

namespace fs = std::filesystem;

bool sameButForCase(std::string_view first, std::string_view second) {
  return std::ranges::equal(first, second,
                            [](unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); });
}

std::vector<std::string> namesIn(const std::string& folder) {
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator entry(pathFromUtf8(folder + '.'), error), end; !error && entry != end;
       entry.increment(error)) {
    names.push_back(utf8FromPath(entry->path().filename()));
  }
  return names;
}

/// `name` itself, unless the folder lacks it and has another spelling of it.
std::string spellingIn(const std::string& folder, const std::string& name) {
  if (name.empty() || name == "." || name == "..") return name;
  const std::vector<std::string> names = namesIn(folder);
  if (std::ranges::find(names, name) != names.end()) return name;
  const auto other = std::ranges::find_if(names, [&](const std::string& found) {
    // Beyond ASCII, only a file system that ignores case knows which letters it takes for the same.
    std::error_code ignored;
    return sameButForCase(found, name) ||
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
