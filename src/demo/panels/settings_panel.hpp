#pragma once

#include "demo/audio/soundtrack.hpp"
#include "demo/screens/stage.hpp"

namespace demo {

/// The same panel serves the settings screen and the pause menu.
class SettingsPanel {
 public:
  void show(const Stage& stage, Soundtrack& soundtrack);
  /// Call it in each frame without the panel: however it was left, what was not applied is reverted.
  void hide(Soundtrack& soundtrack);

 private:
  enum class State { untouched, previewing, applied };

  State state_ = State::untouched;
};

}  // namespace demo
