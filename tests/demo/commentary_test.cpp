#include "demo/audio/commentary.hpp"

#include <doctest/doctest.h>

namespace demo {
namespace {

TEST_CASE("demo: the lantern rests while a song waits for its data, but not while the next song loads") {
  segue::NowPlaying playing;
  playing.track = "calm";
  playing.bpm = 120;
  playing.beat = 4;
  playing.state = segue::MusicState::loading;
  CHECK(pulseOf(segue::Status::playing, playing) == 0);
  playing.pendingTrack = "fight";
  CHECK(pulseOf(segue::Status::playing, playing) == 1);
}

}  // namespace
}  // namespace demo
