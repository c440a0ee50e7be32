// Markers, layers and stingers that wait for the music, and where a new track enters. A beat is 4,000 frames.
#include "play/score.hpp"

namespace segue::test {
namespace {

Score band() { return {{"calm", 32000}, {"tense", 32000}, {"slow", 64000}, {"drums", 32000}, {"hit", 1500}}; }

const std::string kGridBank = R"(
  "tracks": {"calm": {"file": "calm", "bpm": 120, "markers": {"chorus": "5 beats", "again": 20000, "last": "2 bars"},
                      "layers": [{"file": "drums", "when": {"fight": true}, "at": "bar", "fadeMs": 0}]},
             "tense": {"file": "tense", "bpm": 120, "loop": {"start": 4000, "end": 12000}, "markers": {"drop": 7000}},
             "slow": {"file": "slow", "bpm": 60, "firstBeat": 100}, "free": "slow"},
  "sounds": {"hit": "hit", "swell": {"file": "hit", "at": "bar", "entry": 1000}},
  "transitions": [{"fadeMs": 0}])";

Names markersOf(const Rig& rig) {
  Names names;
  for (const Event& event : rig.events) {
    if (event.type == marker) names.push_back(event.marker);
  }
  return names;
}

TEST_CASE("each marker gives an event in every pass, and a change can wait for the next") {
  band()
      .lay("calm", 0)
      .lay("calm", 32000, 0, 20000)
      .lay("slow", 52000)
      .check(
          kGridBank, 56000,
          [](Rig& rig) {
            rig.audio.playMusic("calm");
            runTo(rig, 33000);
            rig.audio.playMusic("free", {.transition = {.at = At::marker}});
          },
          [](Rig& rig) {
            CHECK(rig.frames(marker) == FrameList{20000, 20000, 32000, 52000, 52000});
            CHECK(markersOf(rig) == Names{"again", "chorus", "last", "again", "chorus"});
          });
}

TEST_CASE("drums come and go on the bar, and not at all if the fight is over before it") {
  band().lay("calm", 0).lay("calm", 32000).lay("drums", 16000, 16000).check(kGridBank, 52000, [](Rig& rig) {
    rig.audio.playMusic("calm");
    for (const auto& [frame, fight] :
         {std::pair<Frames, bool>{3000, true}, {17000, false}, {34000, true}, {47000, false}}) {
      runTo(rig, frame);
      rig.audio.setFacts({{"fight", fight}});
    }
  });
}

TEST_CASE("a layer may wait for the beat, a marker or the end instead") {
  for (const auto& [at, landing] : {std::pair<std::string, Frames>{"beat", 8000}, {"marker", 21000}, {"end", 32000}}) {
    const std::string bank = R"("tracks": {"calm": {"file": "calm", "bpm": 120, "markers": {"chorus": 21000},
      "layers": [{"file": "drums", "when": {"fight": true}, "fadeMs": 0, "at": ")" +
                             at + R"("}]}})";
    Score score = band();
    score.lay("calm", 0).lay("calm", 32000).lay("drums", 32000).lay("drums", landing, landing);
    score.check(bank, 34000, [](Rig& rig) {
      rig.audio.playMusic("calm");
      runTo(rig, 5000);
      rig.audio.setFacts({{"fight", true}});
    });
  }
}

TEST_CASE("another arrangement enters at the same beat, or the same time, wrapped into its loop") {
  for (const auto& [track, file, frame] : {std::tuple<std::string, std::string, Frames>{"tense", "tense", 13000 - 8000},
                                           {"slow", "slow", 100 + 2 * 13000},
                                           {"free", "slow", 13000}}) {
    const auto rising = [](Frames at) { return std::min(static_cast<double>(at) / 800, 1.0); };
    Score score = band();
    score.lay("calm", 0, 0, 13000).lay("calm", 13000, 13000, 13800, [&](Frames at) { return 1 - rising(at); });
    score.lay(file, 13000, frame, kForever, rising).check(kGridBank, 18000, [&](Rig& rig) {
      rig.audio.playMusic("calm");
      runTo(rig, 13000);
      rig.audio.playMusic(track, {.transition = {.fadeMs = 100, .enter = "samePosition"}});
    });
  }
}

TEST_CASE("a switch in place between two copies of one resampled file cannot be heard") {
  const Files files{{"song", wavOf(noise("song", 20000, 11025))}};
  const std::string bank = R"("tracks": {"a": "song", "b": "song"}, "transitions": [{"enter": "samePosition"}])";
  Rig plain(bank, files);
  Rig switched(bank, files);
  for (Rig* rig : {&plain, &switched}) rig->audio.playMusic("a");
  for (const char* track : {"b", "a", "b"}) {
    switched.run(2345);
    switched.audio.playMusic(track);
  }
  for (Rig* rig : {&plain, &switched}) runTo(*rig, 20000);
  CHECK(std::ranges::equal(plain.left(), switched.left(),
                           [](float one, float other) { return std::abs(one - other) < 1e-6F; }));
  CHECK(switched.names(trackStarted).size() == 4);
}

TEST_CASE("the same position counts on through a bridge") {
  band()
      .lay("calm", 0, 0, 4000)
      .lay("hit", 4000)
      .lay("slow", 5500, 5500)
      .skip(5500, 6300)
      .check(R"("tracks": {"calm": {"file": "calm", "bpm": 120}, "free": "slow", "fill": "hit"})", 9000, [](Rig& rig) {
        rig.audio.playMusic("calm");
        runTo(rig, 1000);
        rig.audio.playMusic("free",
                            {.transition = {.at = At::beat, .fadeMs = 0, .via = "fill", .enter = "samePosition"}});
      });
}

TEST_CASE("a track enters at a point or a marker, and an unknown marker is reported") {
  for (const auto& [enter, frame] :
       {std::pair<std::string, Frames>{"drop", 7000}, {"1.5 beats", 6000}, {"0.25s", 2000}, {"123", 123}}) {
    band().lay("calm", 0, 0, 4000).lay("tense", 4000, frame).check(kGridBank, 8000, [&](Rig& rig) {
      rig.audio.playMusic("calm");
      runTo(rig, 1000);
      rig.audio.playMusic("tense", {.transition = {.at = At::beat, .enter = enter}});
    });
  }
  Rig rig(kGridBank, band().files);
  rig.audio.playMusic("tense", {.transition = {.enter = "dorp"}});
  rig.run(1100);
  CHECK(has(rig.problemText(), R"(track "tense" cannot start at "dorp": it has no such marker)"));
  CHECK(band().lay("tense", 0).firstMismatch(rig, 1000) == -1);
}

TEST_CASE("a stinger's entry lands on the next beat, bar or marker that leaves room for it") {
  Score score = band();
  score.lay("calm", 0).lay("calm", 32000).lay("hit", 4000).lay("hit", 15000).lay("hit", 20000).lay("hit", 31000);
  score.check(
      kGridBank, 34000,
      [](Rig& rig) {
        rig.audio.playMusic("calm");
        runTo(rig, 1234);
        rig.audio.playSound("hit", {.at = At::beat});
        rig.audio.playSound("swell");
        rig.audio.playSound("hit", {.at = At::marker});
        rig.audio.playSound("swell").stop();
        CHECK(rig.audio.inspect().stingers.size() == 3);
        runTo(rig, 15001);
        rig.audio.playSound("swell");
      },
      [](Rig& rig) {
        CHECK(rig.frames(soundStarted) == FrameList{4000, 15000, 20000, 31000});
      });
}

TEST_CASE("with no grid a stinger plays now, and it lands with a change of music or follows one") {
  band().lay("slow", 0).lay("hit", 700).check(kGridBank, 3000, [](Rig& rig) {
    rig.audio.playMusic("free");
    runTo(rig, 700);
    rig.audio.playSound("swell");
  });
  Score score = band();
  score.lay("calm", 0, 0, 4000)
      .lay("hit", 4000)
      .lay("slow", 4000)
      .lay("hit", 4100)
      .check(kGridBank, 9000, [](Rig& rig) {
        rig.audio.playMusic("calm");
        runTo(rig, 700);
        rig.audio.playMusic("slow", {.transition = {.at = At::beat}});
        rig.audio.playSound("hit", {.at = At::beat});
        rig.audio.playSound("hit", {.at = At::bar});
      });
}

TEST_CASE("a rhythm game's notes land on their beats, past the loop's end and through a pause") {
  Score score = band();
  score.lay("calm", 0, 0, 9800).lay("calm", 12000, 9800).lay("calm", 34200).skip(9000, 9800).skip(12000, 12800);
  score.lay("hit", 2000).lay("hit", 13000 + 2200).lay("hit", 34000 + 2200).check(kGridBank, 39000, [](Rig& rig) {
    rig.audio.playMusic("calm");
    for (const double note : {0.5, 3.25, 8.5}) rig.audio.playSound("hit", {.atBeat = note});
    runTo(rig, 9000);
    rig.audio.onGamePaused();
    runTo(rig, 12000);
    rig.audio.onGameResumed();
  });
}

TEST_CASE("a beat counts from the pass at the speakers, and one that has passed is reported") {
  Rig rig(kGridBank, band().files, {World::started});
  rig.world->latencyFrames = 800;
  rig.audio.playMusic("calm");
  runTo(rig, 32400);
  rig.audio.playSound("hit", {.atBeat = 8.5});
  const SoundHandle late = rig.audio.playSound("hit", {.atBeat = 7.5});
  rig.runLive(4000);
  CHECK(rig.frames(soundStarted) == FrameList{34000});
  CHECK(has(rig.problemText(), R"(sound "hit" was dropped, because its atBeat had passed)"));
  CHECK(std::ranges::find(rig.events, late.id(), &Event::id)->reason == FinishReason::dropped);
}

TEST_CASE("a sound that is given both a beat and a moment takes the beat, and says so") {
  Rig rig(kGridBank, band().files);
  rig.audio.playMusic("calm");
  rig.run(100);
  rig.audio.playSound("hit", {.at = At::bar, .atBeat = 1.5});
  rig.run(8000);
  CHECK(rig.frames(soundStarted) == FrameList{6000});
  CHECK(has(rig.problemText(), "a sound's at is ignored, since atBeat is given too"));
}

TEST_CASE("each sound finishes once, on its frame, and says how") {
  const std::string bank =
      R"("sounds": {"line": {"file": "hit", "maxVoices": 1}, "rare": {"file": "hit", "cooldownMs": 900},
                                         "lazy": {"file": "drums", "load": "onDemand"}, "gone": {"file": "gone", "load": "onDemand"}})";
  for (const std::size_t block : {7U, 4096U}) {
    Rig rig(bank, band().files, {.block = block});
    const SoundHandle stolen = rig.audio.playSound("line");
    const SoundHandle fast = rig.audio.playSound("rare", {.pitch = 2});
    const SoundHandle stopped = rig.audio.playSound("lazy");
    rig.run(100);
    const SoundHandle whole = rig.audio.playSound("line");
    const std::vector dropped{rig.audio.playSound("rare"), rig.audio.playSound("unknown"), rig.audio.playSound("gone")};
    CHECK(stopped.lengthSeconds() == 4);
    stopped.stop(100);
    rig.run(3000);
    const auto endOf = [&](const SoundHandle& handle) {
      const auto isItsEnd = [&](const Event& event) { return event.type == soundFinished && event.id == handle.id(); };
      REQUIRE(std::ranges::count_if(rig.events, isItsEnd) == 1);
      const Event& event = *std::ranges::find_if(rig.events, isItsEnd);
      return std::string(nameOf(event.reason)) + " " + std::to_string(event.frame);
    };
    CHECK(endOf(stolen) == "stolen 140");
    CHECK(endOf(fast) == "ended 750");
    CHECK(endOf(stopped) == "stopped 900");
    CHECK(endOf(whole) == "ended 1600");
    for (const SoundHandle& handle : dropped) CHECK(endOf(handle) == "dropped 100");
    CHECK(whole.lengthSeconds() == 1500.0 / kRate);
    CHECK(fast.lengthSeconds() == 750.0 / kRate);
  }
}

}  // namespace
}  // namespace segue::test
