#include <array>
#include <cstddef>

#include "segue/events.hpp"
#include "segue/status.hpp"

namespace segue {

std::string_view nameOf(EventType type) {
  constexpr std::array kNames{"trackStarted", "trackStopped", "trackHeld",    "trackResumed",    "trackFinished",
                              "soundStarted", "beat",         "bar",          "settingsChanged", "settingsSaved",
                              "loaded",       "marker",       "soundFinished"};
  return kNames[static_cast<std::size_t>(type)];
}

std::string_view nameOf(FinishReason reason) {
  constexpr std::array kNames{"", "ended", "stopped", "stolen", "dropped"};
  return kNames[static_cast<std::size_t>(reason)];
}

std::string_view nameOf(ProblemCode code) {
  constexpr std::array kNames{"badCall", "badBank",   "unknownName", "unreadableFile", "badFile",
                              "network", "notLoaded", "settings",    "output",         "tooMany"};
  return kNames[static_cast<std::size_t>(code)];
}

std::string_view nameOf(Status status) {
  constexpr std::array kNames{"loading", "waitingForGesture", "playing", "noDevice"};
  return kNames[static_cast<std::size_t>(status)];
}

}  // namespace segue
