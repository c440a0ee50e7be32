#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <unordered_set>
#include <vector>

namespace segue {

/// Notices files changing, appearing and going, by polling their sizes and times.
class FileWatcher {
 public:
  /// Call it before reading the file, so that no edit falls between. `poll` reports it as `name`.
  void watch(const std::string& name, std::filesystem::path path);

  /// The names of the files that have changed. Editors save in several steps, so a file is named only once it has
  /// looked the same in two polls running. To bound its cost, a poll looks only at the first file (the bank), at those
  /// that are changing, and at the next batch of the rest.
  [[nodiscard]] std::vector<std::string> poll();

 private:
  struct TimeAndSize {
    std::int64_t modified;
    std::uintmax_t size = 0;

    bool operator==(const TimeAndSize&) const = default;
  };
  struct File {
    std::string name;
    std::filesystem::path path;
    TimeAndSize reported;
    TimeAndSize lastSeen;
  };

  static TimeAndSize timeAndSizeOf(const std::filesystem::path& path);

  std::vector<File> files_;
  std::unordered_set<std::string> names_;
  std::size_t batchStart_ = 0;
};

}  // namespace segue
