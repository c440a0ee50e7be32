#include "platform-native/file_watcher.hpp"

#include <system_error>
#include <utility>

#include "system/os/os.hpp"

namespace segue {

/// Both calls give a fixed value for a file that is missing, so a file's going or appearing counts as a change.
FileWatcher::TimeAndSize FileWatcher::timeAndSizeOf(const std::filesystem::path& path) {
  std::error_code missing;
  return {writeTimeOf(path), std::filesystem::file_size(path, missing)};
}

void FileWatcher::watch(const std::string& name, std::filesystem::path path) {
  if (!names_.insert(name).second) return;
  const TimeAndSize current = timeAndSizeOf(path);
  files_.push_back({name, std::move(path), current, current});
}

std::vector<std::string> FileWatcher::poll() {
  constexpr std::size_t kFilesPerBatch = 64;
  std::vector<std::string> changed;
  for (std::size_t index = 0; index < files_.size(); ++index) {
    File& file = files_[index];
    const bool isInBatch = index >= batchStart_ && index < batchStart_ + kFilesPerBatch;
    if (index != 0 && !isInBatch && file.lastSeen == file.reported) continue;
    const TimeAndSize current = timeAndSizeOf(file.path);
    const bool isStable = std::exchange(file.lastSeen, current) == current;
    if (isStable && std::exchange(file.reported, current) != current) changed.push_back(file.name);
  }
  batchStart_ += kFilesPerBatch;
  if (batchStart_ >= files_.size()) batchStart_ = 0;
  return changed;
}

}  // namespace segue
