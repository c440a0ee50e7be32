// Stems.
#include <algorithm>
#include <cmath>

#include "play/stage.hpp"

namespace segue::test {
namespace {

constexpr const char* kLayersBank = R"("tracks": {"song": {"file": "base.wav", "layers": [
    {"file": "drums.wav", "when": {"health": {"max": 0.5}}, "fadeMs": 200}]}},
  "rules": [{"when": {"screen": "battle"}, "play": "song"}, {"when": {"screen": "victory"}, "stop": true}])";

/// The same noise, in the base on the left and in the layer on the right: a slip of one frame would show.
Files twinFiles(int rate) {
  const Shape noise = [](Frames frame) { return 0.4 * std::sin(static_cast<double>(frame * frame) * 0.001); };
  const Shape silence = [](Frames) { return 0.0; };
  return {{"base.wav", wavOf(signalOf(rate, rate, noise, silence), FrameRange{1001, rate - 500})},
          {"drums.wav", wavOf(signalOf(rate, rate, silence, noise))}};
}

bool isLocked(const Rig& rig, Frames first, Frames end) {
  return peakOf(rig.left(first, end)) > 0.3 && std::ranges::equal(rig.left(first, end), rig.right(first, end));
}

TEST_CASE("stems stay frame-locked through loops, pauses, leaving and joining late") {
  for (const int fileRate : {kRate, 11025}) {
    Rig rig(kLayersBank, twinFiles(fileRate), {.block = 441});
    rig.audio.onScreenChanged("battle", {{"health", 1}});
    rig.run(ms(2345));
    CHECK(peakOf(rig.right()) == 0);
    rig.audio.setFacts({{"health", 0.5}});
    rig.run(ms(2000));
    rig.audio.onGamePaused();
    rig.run(ms(333));
    rig.audio.onGameResumed();
    rig.run(ms(2322));
    CHECK(isLocked(rig, ms(2545), ms(6900)));
    rig.audio.setFacts({{"health", 0.9}});
    rig.run(ms(1000));
    CHECK(peakOf(rig.right(ms(7200))) == 0);
    rig.audio.setFacts({{"health", 0.1}});
    rig.run(ms(2000));
    CHECK(isLocked(rig, ms(8200), ms(9900)));
    CHECK(rig.names(trackStarted).size() == 1);
  }
}

TEST_CASE("a layer that matches at the start is there from the first frame, and stays while its song fades out") {
  Rig rig(kLayersBank, twinFiles(kRate));
  rig.audio.onScreenChanged("battle", {{"health", 0.2}});
  rig.run(ms(500));
  rig.audio.onScreenChanged("victory");
  rig.run(ms(700));
  CHECK(isLocked(rig, 0, ms(1150)));
}

TEST_CASE("a layer fades in its own time, and one that is too short ends in silence") {
  Rig rig(kLayersBank,
          {{"base.wav", stageFiles()["left.wav"]}, {"drums.wav", wavOf(constant(0, kLevel, ms(800), kRate))}});
  rig.audio.onScreenChanged("battle");
  rig.run(ms(100));
  rig.audio.setFacts({{"health", 0}});
  rig.run(ms(1100));
  CHECK(rig.rightAt(ms(200)) == about(kLevel * std::sqrt(0.5)));
  CHECK(rig.rightAt(ms(300)) == kLevel);
  CHECK(peakOf(rig.right(ms(800), ms(1000))) == 0);
  CHECK(rig.rightAt(ms(1000)) == kLevel);
  CHECK(rig.audio.inspect().tracks.at(0).layers.at(1).gain == 1);
}

}  // namespace
}  // namespace segue::test
