// What Segue needs from the operating system. CMake picks the files that define it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <system_error>
#include <utility>

namespace segue {

/// Asks the scheduler not to let the calling thread preempt another when it wakes, so that a worker does not interrupt
/// the game's thread. Its share of processor time stays the same. Threads that it starts inherit this.
void stopPreemptingOthers();

/// The folder in which SDL_GetPrefPath makes a game's own, or an empty path if the user has none.
[[nodiscard]] std::filesystem::path preferencesFolder();

/// When a file was last written, as finely as the system knows it, in the system's own unit. A missing file
/// always gives the same value.
[[nodiscard]] std::int64_t writeTimeOf(const std::filesystem::path& path);

/// Makes a file that did not exist, with the permissions of `permissionsFrom` if there is such a file, and waits until
/// its contents are on the disk.
[[nodiscard]] std::error_code writeNewFile(const std::filesystem::path& path, std::string_view contents,
                                           const std::filesystem::path& permissionsFrom);

/// Puts `from` in the place of `to`, in one step that survives a power cut.
[[nodiscard]] std::error_code renameDurably(const std::filesystem::path& from, const std::filesystem::path& to);

/// Keeps other savers of a file out, in this process and in others. It ends with the process, however that ends.
class SaveLock {
 public:
  explicit SaveLock(std::filesystem::path file) : file_(std::move(file)) {}
  SaveLock(const SaveLock&) = delete;
  SaveLock& operator=(const SaveLock&) = delete;
  ~SaveLock();

  /// Returns false only while another saver holds the lock. Where the system cannot lock at all it returns true, so
  /// that saving is still tried.
  [[nodiscard]] bool tryLock();

 private:
  static constexpr std::intptr_t kNone = -1;

  std::filesystem::path file_;
  std::intptr_t handle_ = kNone;
};

}  // namespace segue
