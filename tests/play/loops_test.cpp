// Loops, at any block size and through the resampler.
#include <algorithm>

#include "play/stage.hpp"

namespace segue::test {
namespace {

TEST_CASE("an intro plays once and the loop is exact, at any block size") {
  for (const std::size_t block : {1U, 128U, 441U, 4096U}) {
    for (const FrameRange loop : {FrameRange{1234, 6789}, FrameRange{100, 700}, FrameRange{50, 51}}) {
      CAPTURE(block);
      Rig rig(R"("tracks": {"song": "song.wav"})", {{"song.wav", wavOf(counting(8000, kRate), loop)}},
              {.block = block});
      rig.audio.playMusic("song");
      rig.run(20000);
      CHECK(firstMiscount(rig, 0, 19900, [&](Frames frame) {
              return frame < loop.start ? frame : loop.start + (frame - loop.start) % loop.length();
            }) == -1);
    }
  }
}

TEST_CASE("the bank's loop, in frames or as a time, overrides the file's") {
  const auto frameAfter = [](const std::string& loop, Frames frame) {
    Rig rig(R"("tracks": {"song": {"file": "song.wav", "loop": )" + loop + "}}",
            {{"song.wav", wavOf(counting(8000, kRate), FrameRange{10, 20})}});
    rig.audio.playMusic("song");
    rig.run(frame + 100);
    return countOf(rig.leftAt(frame));
  };
  CHECK(frameAfter(R"({"start": 1000, "end": 3000})", 3000) == 1000);
  CHECK(frameAfter(R"({"start": "0.25s"})", 8000) == 2000);
  CHECK(frameAfter(R"({"start": 5, "end": 99999})", 8000) == 5);
  CHECK(frameAfter(R"({"start": 99999})", 8000) == 0);
}

TEST_CASE("a loop through the resampler equals the same frames written out") {
  const FrameRange loop{777, 5555};
  const Signal once = tone(1234.5, 0.5, 6000, 44100);
  const Signal unrolled = signalOf(30000, 44100, [&](Frames frame) {
    return once
        .left[static_cast<std::size_t>(frame < loop.end ? frame : loop.start + (frame - loop.start) % loop.length())];
  });
  for (const int rate : {48000, 22050}) {
    Rig looped(R"("tracks": {"song": "song.wav"})", {{"song.wav", wavOf(once, loop)}}, {.rate = rate, .block = 37});
    Rig straight(R"("tracks": {"song": "song.wav"})", {{"song.wav", wavOf(unrolled)}}, {.rate = rate, .block = 4096});
    for (Rig* rig : {&looped, &straight}) {
      rig->audio.playMusic("song");
      rig->run(rate * 6 / 10);
    }
    CHECK(peakOf(looped.left()) > 0.49);
    CHECK(std::ranges::equal(looped.left(), straight.left()));
  }
}

TEST_CASE("a track played once gives as many frames as it has") {
  for (const int fileRate : {kRate, 11025, 6000}) {
    Rig rig(R"("tracks": {"song": "song.wav"})", {{"song.wav", wavOf(constant(kLevel, fileRate, fileRate))}});
    rig.audio.playMusic("song", {.once = true});
    rig.run(ms(1200));
    CHECK(rig.leftAt(0) == about(kLevel));
    CHECK(rig.leftAt(kRate - 1) == about(kLevel));
    CHECK(peakOf(rig.left(kRate)) == 0);
    CHECK(rig.frames(trackFinished) == FrameList{kRate});
  }
}

}  // namespace
}  // namespace segue::test
