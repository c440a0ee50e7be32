// Words that composers commonly put in the names of files and folders. All are in lower case.
#pragma once

#include <string_view>

namespace segue::tool {

[[nodiscard]] bool meansMusic(std::string_view word);
[[nodiscard]] bool meansSounds(std::string_view word);
/// Such as `stems` or `exports`: a folder that tells nothing of the piece in it.
[[nodiscard]] bool meansStorage(std::string_view word);
[[nodiscard]] bool meansInstrument(std::string_view word);
/// Such as `mix` or `master`: all the stems together.
[[nodiscard]] bool meansFullMix(std::string_view word);
/// Such as `v2`.
[[nodiscard]] bool meansVersion(std::string_view word);

}  // namespace segue::tool
