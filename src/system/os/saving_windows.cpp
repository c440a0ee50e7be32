#include <windows.h>

#include "system/os/os.hpp"

namespace segue {
namespace {

std::error_code lastError() { return {static_cast<int>(GetLastError()), std::system_category()}; }

}  // namespace

// MinGW's last_write_time counts whole seconds, and so would miss a second save within one.
std::int64_t writeTimeOf(const std::filesystem::path& path) {
  WIN32_FILE_ATTRIBUTE_DATA file{};
  if (!GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &file)) return 0;
  return std::int64_t{file.ftLastWriteTime.dwHighDateTime} << 32 | file.ftLastWriteTime.dwLowDateTime;
}

// On Windows a new file takes its permissions from its folder, as the old one did.
std::error_code writeNewFile(const std::filesystem::path& path, std::string_view contents,
                             const std::filesystem::path& /*permissionsFrom*/) {
  HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file == INVALID_HANDLE_VALUE) return lastError();
  DWORD written = 0;
  const bool saved = WriteFile(file, contents.data(), static_cast<DWORD>(contents.size()), &written, nullptr) &&
                     FlushFileBuffers(file);
  const std::error_code error = saved ? std::error_code() : lastError();
  CloseHandle(file);
  return error;
}

std::error_code renameDurably(const std::filesystem::path& from, const std::filesystem::path& to) {
  // A file cannot be replaced while a reader, such as a virus scanner, has it open.
  constexpr int kAttempts = 25;
  constexpr DWORD kPauseMs = 20;
  for (int attempt = 1;; ++attempt) {
    if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) return {};
    const std::error_code error = lastError();
    const bool isBusy = error.value() == ERROR_ACCESS_DENIED || error.value() == ERROR_SHARING_VIOLATION;
    if (!isBusy || attempt == kAttempts) return error;
    Sleep(kPauseMs);
  }
}

SaveLock::~SaveLock() {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): a handle is a number, which is never dereferenced.
  if (handle_ != kNone) CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

bool SaveLock::tryLock() {
  const std::wstring lockFile = file_.native() + L".lock";
  handle_ = reinterpret_cast<std::intptr_t>(
      CreateFileW(lockFile.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS, FILE_FLAG_DELETE_ON_CLOSE, nullptr));
  // Access is denied for a moment while the last holder's file is being deleted.
  return handle_ != kNone || (GetLastError() != ERROR_SHARING_VIOLATION && GetLastError() != ERROR_ACCESS_DENIED);
}

}  // namespace segue
