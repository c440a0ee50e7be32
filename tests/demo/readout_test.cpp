#include "demo/audio/readout.hpp"

#include <doctest/doctest.h>

namespace demo {
namespace {

TEST_CASE("demo: a track's words follow it from its pickup, past its markers, into its tail") {
  segue::TrackView track{.track = "a", .state = segue::TrackState::playing, .inPickup = true};
  track.markers = {{"chorus", 6}, {"verse", 2}};
  CHECK(wordsFor(track) == "a: playing, in its pickup, before verse");
  track.positionSeconds = 2;
  track.inPickup = false;
  CHECK(wordsFor(track) == "a: playing, before chorus");
  track.positionSeconds = 9;
  track.inTail = true;
  CHECK(wordsFor(track) == "a: playing, in its tail");
  track.inTail = false;
  CHECK(wordsFor(track) == "a: playing");
}

TEST_CASE("demo: a mix value that no entry sets is gliding back, and a filter at 0 is off") {
  CHECK(wordsFor(segue::MixView{"speed", 0.75F}) == "speed 0.75, gliding back");
  CHECK(wordsFor(segue::MixView{"lowpassHz", 0, "pause", "paused"}) == "lowpassHz off from pause: paused");
}

}  // namespace
}  // namespace demo
