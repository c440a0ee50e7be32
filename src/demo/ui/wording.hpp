#pragma once

#include <algorithm>
#include <string>

namespace demo {

/// "map_fog" as "Map Fog".
inline std::string titleOf(std::string name) {
  std::ranges::replace(name, '_', ' ');
  for (std::size_t index = 0; index < name.size(); ++index) {
    const bool startsWord = index == 0 || name[index - 1] == ' ';
    if (startsWord && name[index] >= 'a' && name[index] <= 'z') name[index] += 'A' - 'a';
  }
  return name;
}

/// "music/fog.ogg" as "fog.ogg".
inline std::string fileNameOf(const std::string& path) { return path.substr(path.find_last_of("/\\") + 1); }

/// 65.4 as "1:05".
inline std::string clockText(double seconds) {
  const int whole = std::max(0, static_cast<int>(seconds));
  return std::to_string(whole / 60) + (whole % 60 < 10 ? ":0" : ":") + std::to_string(whole % 60);
}

}  // namespace demo
