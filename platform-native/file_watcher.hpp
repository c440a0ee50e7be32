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
  /// Call it before reading the file, so that no edit falls between. `name` is what `poll` calls it.
  void watch(const std::string& name, std::filesystem::path path);

  /// The files that have changed and have then stayed the same since the last poll: editors save in steps. Its cost is
  /// bounded: it looks at the first file (the bank), those that are changing, and the next few of the rest.
  [[nodiscard]] std::vector<std::string> poll();

 private:
  struct Stamp {
    std::int64_t modified;
    std::uintmax_t size = 0;

    bool operator==(const Stamp&) const = default;
  };
  struct File {
    std::string name;
    std::filesystem::path path;
    Stamp reported;
    Stamp lastSeen;
  };

  static Stamp stampOf(const std::filesystem::path& path);

  std::vector<File> files_;
  std::unordered_set<std::string> names_;
  std::size_t turnStart_ = 0;
};

}  // namespace segue
