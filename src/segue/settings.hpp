#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>

namespace segue {

/// What the player chose. Volumes are gains from 0 to 1.
struct Settings {
  float masterVolume = 1;
  float musicVolume = 1;
  float soundEffectsVolume = 1;
  bool muted = false;
  bool muteWhenUnfocused = false;
  /// By the names in the bank's `buses`; saved as `<bus>Volume`. A bus that is left out keeps its saved volume.
  std::map<std::string, float, std::less<>> busVolumes{};
  bool mono = false;  ///< Both ears get the whole mix.

  bool operator==(const Settings&) const = default;
};

/// Keys as settings.json spells them, such as "muted" or "voiceVolume".
using SettingKeys = std::set<std::string, std::less<>>;

}  // namespace segue
