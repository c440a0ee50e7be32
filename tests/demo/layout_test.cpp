#include <doctest/doctest.h>

#include "demo/layout.hpp"

namespace demo {
namespace {

/// Whether a unit is at least a point, and the game has the units that its shape was designed for.
bool isFullSize(Vec points, float density, bool inspecting) {
  const Layout layout(points * density, density, inspecting);
  const Vec units = layout.gamePixels * (1.0001F / layout.scale);
  const Vec least = Layout::designOf(layout.shape).least;
  return layout.scale >= density && layout.inspectorScale >= density && units.x >= least.x && units.y >= least.y;
}

TEST_CASE("demo: no window from a phone's up shrinks the game, even with the inspector open") {
  for (const float density : {1.0F, 1.5F, 3.0F}) {
    int shrunk = 0;
    for (int width = 360; width < 2000; width += 10) {
      for (int height = width < 640 ? 620 : 330; height < 1400; height += 10) {
        const Vec points{static_cast<float>(width), static_cast<float>(height)};
        if (!isFullSize(points, density, false) || !isFullSize(points, density, true)) ++shrunk;
      }
    }
    CHECK(shrunk == 0);
  }
}

TEST_CASE("demo: a phone has a shape for each way up, and a desktop keeps its own beside the inspector") {
  CHECK(Layout(Vec{390, 664} * 3, 3, false).shape == Shape::upright);
  CHECK(Layout(Vec{750, 342} * 3, 3, false).shape == Shape::sideways);
  const Layout desktop({1280, 720}, 1, true);
  CHECK(desktop.shape == Shape::wide);
  CHECK(desktop.inspectorBeside);
}

}  // namespace
}  // namespace demo
