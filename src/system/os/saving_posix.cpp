#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "system/os/os.hpp"

namespace segue {
namespace {

std::error_code lastError() { return {errno, std::generic_category()}; }

int openFolderOf(const std::filesystem::path& file) {
  return ::open(file.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

std::error_code fillAndFlush(int file, std::string_view contents) {
  while (!contents.empty()) {
    const ssize_t written = ::write(file, contents.data(), contents.size());
    if (written < 0 && errno != EINTR) return lastError();
    if (written > 0) contents.remove_prefix(static_cast<std::size_t>(written));
  }
  // EINVAL comes from a file system that has no way to flush.
  return ::fsync(file) == 0 || errno == EINVAL ? std::error_code() : lastError();
}

}  // namespace

std::int64_t writeTimeOf(const std::filesystem::path& path) {
  std::error_code missing;
  return static_cast<std::int64_t>(std::filesystem::last_write_time(path, missing).time_since_epoch().count());
}

std::error_code writeNewFile(const std::filesystem::path& path, std::string_view contents,
                             const std::filesystem::path& permissionsFrom) {
  struct stat old {};
  const bool copiesPermissions = ::stat(permissionsFrom.c_str(), &old) == 0;
  const int file = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, copiesPermissions ? 0600 : 0666);
  if (file < 0) return lastError();
  if (copiesPermissions) {
    // Only root may give a file away, and some file systems have no modes. Neither is a reason to lose the settings.
    [[maybe_unused]] const int refused = ::fchown(file, old.st_uid, old.st_gid);
    ::fchmod(file, old.st_mode & 0777);
  }
  const std::error_code error = fillAndFlush(file, contents);
  return ::close(file) != 0 && !error ? lastError() : error;
}

std::error_code renameDurably(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (::rename(from.c_str(), to.c_str()) != 0) return lastError();
  if (const int folder = openFolderOf(to); folder >= 0) {
    ::fsync(folder);
    ::close(folder);
  }
  return {};
}

SaveLock::~SaveLock() {
  if (handle_ == kNone) return;
  // Closing is not enough: a child that the game has just forked shares the lock.
  ::flock(static_cast<int>(handle_), LOCK_UN);
  ::close(static_cast<int>(handle_));
}

// The folder is locked, because each save replaces the file, and a separate lock file would be left behind.
bool SaveLock::tryLock() {
  if (handle_ == kNone) handle_ = openFolderOf(file_);
  return ::flock(static_cast<int>(handle_), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

}  // namespace segue
