#include <shlobj.h>

#include <array>

#include "system/os/os.hpp"

namespace segue {

std::filesystem::path preferencesFolder() {
  std::array<wchar_t, MAX_PATH> folder{};
  if (FAILED(SHGetFolderPathW(nullptr, CSIDL_APPDATA | CSIDL_FLAG_CREATE, nullptr, 0, folder.data()))) return {};
  return folder.data();
}

}  // namespace segue
