// What Segue needs from the operating system. CMake picks the files that define it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <system_error>
#include <utility>

namespace segue {

/// When the calling thread wakes, it is to wait for a free core, not take one from the thread that woke it. Its share
/// of the time stays the same. Threads that it starts inherit this.
void stopPreemptingOthers();

/// The folder in which SDL_GetPrefPath makes a game's own, or an empty path if the user has none.
[[nodiscard]] std::filesystem::path preferencesFolder();

/// When a file was last written, as finely as the system knows it, in a unit of its own. Fixed for a missing file.
[[nodiscard]] std::int64_t writeTimeOf(const std::filesystem::path& path);

/// Makes a file that did not exist, with the permissions of `model` if there is such a file, and waits until its
/// contents are on the disk.
[[nodiscard]] std::error_code writeNewFile(const std::filesystem::path& path, std::string_view contents,
                                           const std::filesystem::path& model);

/// Puts `from` in the place of `to`, in one step that survives a power cut.
[[nodiscard]] std::error_code renameDurably(const std::filesystem::path& from, const std::filesystem::path& to);

/// Keeps other savers of a file out, in this process and in others. It ends with the process, however that ends.
class SaveLock {
 public:
  explicit SaveLock(std::filesystem::path file) : file_(std::move(file)) {}
  SaveLock(const SaveLock&) = delete;
  SaveLock& operator=(const SaveLock&) = delete;
  ~SaveLock();

  /// False only while another holds it. Where locking is impossible, saving must still be tried.
  [[nodiscard]] bool tryLock();

 private:
  static constexpr std::intptr_t kNone = -1;

  std::filesystem::path file_;
  std::intptr_t handle_ = kNone;
};

}  // namespace segue
