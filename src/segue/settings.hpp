#pragma once

#include <functional>
#include <map>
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

  bool operator==(const Settings&) const = default;
};

}  // namespace segue
