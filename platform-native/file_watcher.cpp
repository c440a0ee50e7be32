#include "platform-native/file_watcher.hpp"

#include <system_error>
#include <utility>

#include "platform-native/os/os.hpp"

namespace segue {

/// Both calls give a fixed value for a file that is missing, so missing is a stamp like any other.
FileWatcher::Stamp FileWatcher::stampOf(const std::filesystem::path& path) {
  std::error_code missing;
  return {writeTimeOf(path), std::filesystem::file_size(path, missing)};
}

void FileWatcher::watch(const std::string& name, std::filesystem::path path) {
  if (!names_.insert(name).second) return;
  const Stamp stamp = stampOf(path);
  files_.push_back({name, std::move(path), stamp, stamp});
}

std::vector<std::string> FileWatcher::poll() {
  constexpr std::size_t kFilesPerTurn = 64;
  std::vector<std::string> changed;
  for (std::size_t index = 0; index < files_.size(); ++index) {
    File& file = files_[index];
    const bool isItsTurn = index >= turnStart_ && index < turnStart_ + kFilesPerTurn;
    if (index != 0 && !isItsTurn && file.lastSeen == file.reported) continue;
    const Stamp stamp = stampOf(file.path);
    const bool settled = std::exchange(file.lastSeen, stamp) == stamp;
    if (settled && std::exchange(file.reported, stamp) != stamp) changed.push_back(file.name);
  }
  turnStart_ += kFilesPerTurn;
  if (turnStart_ >= files_.size()) turnStart_ = 0;
  return changed;
}

}  // namespace segue
