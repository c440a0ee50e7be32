#pragma once

#include "demo/audio/soundtrack.hpp"
#include "demo/panels/facts_editor.hpp"
#include "demo/panels/timeline.hpp"
#include "demo/ui/description.hpp"

namespace demo {

/// Shows what Segue is doing and why. It is plain Dear ImGui over `AudioService::inspect`, for any game to copy.
class Inspector {
 public:
  /// Call it in every frame, so that the timeline is full when the inspector opens.
  void record(const Soundtrack& soundtrack, float seconds) {
    timeline_.record(soundtrack.inspection(), soundtrack.newMarkers(), seconds);
  }
  /// A window of its own. Gives false once it should close.
  [[nodiscard]] bool show(Rect pixels, Soundtrack& soundtrack, Description& description);

  /// Dresses Dear ImGui's own widgets in the game's palette, at that many pixels to a unit. Fit the atlas first.
  static void applyStyle(float scale);

 private:
  Timeline timeline_;
  FactsEditor facts_;
};

}  // namespace demo
