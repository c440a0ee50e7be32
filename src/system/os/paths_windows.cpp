// The standard library's conversions throw on text that is not Unicode; these replace the bad characters.
#include <windows.h>

#include "system/files.hpp"

namespace segue {

std::filesystem::path pathFromUtf8(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const int units = MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), wide.data(),
                                        static_cast<int>(wide.size()));
  wide.resize(static_cast<std::size_t>(units));
  return wide;
}

std::string utf8FromPath(const std::filesystem::path& path) {
  constexpr std::size_t kMostBytesPerUnit = 3;
  const std::wstring& wide = path.native();
  std::string text(wide.size() * kMostBytesPerUnit, '\0');
  const int length = WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), text.data(),
                                         static_cast<int>(text.size()), nullptr, nullptr);
  text.resize(static_cast<std::size_t>(length));
  return text;
}

}  // namespace segue
