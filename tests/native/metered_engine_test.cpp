#include "segue/platform/metered_engine.hpp"

#include <array>
#include <cmath>

#include "native/harness.hpp"

namespace segue::test::native {
namespace {

using std::chrono::microseconds;

constexpr Frames kBlock = 480;
constexpr microseconds kBlockTime(10000);

struct FakeDevice {
  static inline std::chrono::steady_clock::time_point time;
  /// Passes with each reading of the clock, so it is what a render call seems to take.
  static inline microseconds renderTime;

  FakeDevice() { renderTime = {}; }

  void render() {
    std::array<float, 2 * kBlock> block{};
    engine.render(block.data(), kBlock);
  }

  MeteredEngine engine{kRate, [] { return time += renderTime; }};
};

TEST_CASE_FIXTURE(FakeDevice, "the heard frame is a block behind, and moves evenly though callbacks come unevenly") {
  Frames before = 0;
  for (int ms = 0; ms < 3000; ++ms) {
    if (ms % 20 == 0) {  // Two at once, as from a sound server with a longer period.
      render();
      render();
    }
    time += microseconds(1000);
    const Frames heard = engine.heardFrame();
    if (ms > 1000) {
      REQUIRE(std::abs(heard - before - kRate / 1000) <= 3);
      REQUIRE(std::abs(heard - (ms * kRate / 1000 - kBlock)) <= kBlock);
    }
    before = heard;
  }
}

TEST_CASE_FIXTURE(FakeDevice, "the heard frame stops with the device, and takes up from there") {
  for (int block = 0; block < 10; ++block, time += kBlockTime) render();
  time += std::chrono::seconds(5);
  CHECK(engine.heardFrame() == 10 * kBlock);
  for (int block = 0; block < 10; ++block, time += kBlockTime) render();
  CHECK(engine.heardFrame() == 19 * kBlock - kRenderDelayFrames);
}

TEST_CASE_FIXTURE(FakeDevice, "the render load is the share of a block's time that rendering it takes") {
  renderTime = kBlockTime / 4;
  for (int block = 0; block < 500; ++block) render();
  CHECK(engine.renderLoad() == doctest::Approx(0.25).epsilon(0.001));
}

}  // namespace
}  // namespace segue::test::native
