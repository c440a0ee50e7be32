#include <cstdlib>

#include "system/os/os.hpp"

namespace segue {

// In a sandbox, HOME is the app's container.
std::filesystem::path preferencesFolder() {
  const char* home = std::getenv("HOME");
  if (home == nullptr || *home == '\0') return {};
  return std::filesystem::path(home) / "Library" / "Application Support";
}

}  // namespace segue
