// Pickups, exits, tails, outros and intros. At 120 bpm a beat is 4,000 frames and a bar 16,000.
#include "play/score.hpp"

namespace segue::test {
namespace {

/// Each has a pickup of 1,000 frames, a body of 8,000 and a tail of 3,000.
Score segments() { return {{"a", 12000}, {"b", 12000}, {"c", 12000}, {"plain", 16000}}; }

std::string segmentBank(const std::string& more = "") {
  return R"("tracks": {"a": {"file": "a", "bpm": 120, "entry": 1000, "exit": "2 beats"},
                       "b": {"file": "b", "bpm": 120, "entry": "0.125s", "exit": 9000},
                       "c": {"file": "c", "entry": 1000, "exit": 9000},
                       "plain": {"file": "plain", "bpm": 120}})" +
         more;
}

TEST_CASE("a segment follows itself, tail over pickup, and the next lands on its exit with no fade") {
  Score score = segments();
  score.lay("a", 0).lay("a", 8000).lay("b", 16000).lay("b", 24000).lay("c", 32000);
  score.check(
      segmentBank(R"(, "transitions": [{"at": "end"}])"), 46000,
      [](Rig& rig) {
        rig.audio.playMusic("a");
        runTo(rig, 12000);
        rig.audio.playMusic("b");
        runTo(rig, 28000);
        rig.audio.playMusic("c");
        runTo(rig, 36000);
        rig.audio.stopMusic();
      },
      [](Rig& rig) {
        CHECK(rig.frames(trackStarted) == FrameList{0, 16000, 32000});
        CHECK(rig.frames(trackFinished) == FrameList{17000, 33000, 41000});
        CHECK(rig.frames(trackStopped) == FrameList{20000, 36000, 44000});
        CHECK(rig.frames(beat) == FrameList{1000, 5000, 9000, 13000, 17000, 21000, 25000, 29000});
      });
}

TEST_CASE("a change takes the first moment that leaves room for its pickup") {
  for (const auto& [at, askedAt, landing] : {std::tuple<At, Frames, Frames>{At::beat, 3000, 4000},
                                             {At::beat, 3001, 8000},
                                             {At::now, 500, 1500},
                                             {At::end, 15500, 32000}}) {
    Score score = segments();
    score.lay("plain", 0, 0, landing).lay("a", landing - 1000);
    if (landing > 16000) score.lay("plain", 16000);
    score.check(segmentBank(), landing + 7000, [&](Rig& rig) {
      rig.audio.playMusic("plain");
      runTo(rig, askedAt);
      rig.audio.playMusic("a", {.transition = {.at = at, .fadeOutMs = 0}});
    });
  }
}

TEST_CASE("a track whose own next pickup has begun plays that pass too") {
  Score score = segments();
  score.lay("a", 0).lay("a", 8000).lay("plain", 17000);
  score.check(segmentBank(), 25000, [](Rig& rig) {
    rig.audio.playMusic("a");
    runTo(rig, 8500);
    rig.audio.playMusic("plain", {.transition = {.at = At::end}});
  });
}

TEST_CASE("an advancing playlist, a bridge and once all join at exits and entries") {
  const std::string bank =
      segmentBank(R"(, "playlists": {"suite": {"tracks": ["a", "b", "c"], "order": "sequence", "advance": true}},
                                          "rules": [{"play": "c"}])");
  Score score = segments();
  score.lay("a", 0).lay("b", 8000).lay("c", 16000);
  score.check(bank, 24000, [](Rig& rig) { rig.audio.playMusic("suite"); });
  score.check(bank, 24000, [](Rig& rig) {
    rig.audio.playMusic("a");
    runTo(rig, 2000);
    rig.audio.playMusic("c", {.transition = {.at = At::end, .via = "b"}});
  });
  score.check(bank, 24000, [](Rig& rig) {
    rig.audio.onScreenChanged("any");
    rig.audio.playMusic("a");
    runTo(rig, 2000);
    rig.audio.playMusic("b", {.once = true, .transition = {.at = At::end}});
  });
}

TEST_CASE("at an exit, the same position is the other arrangement's entry") {
  Score score = segments();
  score.lay("a", 0).lay("b", 9000, 1000).lay("b", 16000).skip(9000, 9800);
  score.check(segmentBank(), 20000, [](Rig& rig) {
    rig.audio.playMusic("a");
    runTo(rig, 2000);
    rig.audio.playMusic("b", {.transition = {.at = At::end, .enter = "samePosition"}});
  });
}

TEST_CASE("a fade that the transition names applies to the tail and to the pickup") {
  Score score = segments();
  score.lay("a", 0, 0, 9000)
      .lay("a", 9000, 9000, kForever, equalPowerOut(800))
      .lay("b", 8000, 0, kForever, equalPowerIn(800));
  score.check(segmentBank(), 16000, [](Rig& rig) {
    rig.audio.playMusic("a");
    runTo(rig, 2000);
    rig.audio.playMusic("b", {.transition = {.at = At::end, .fadeMs = 100}});
  });
}

TEST_CASE("a loop's outro is heard only on leaving, and the next track lands on the exit") {
  for (const Frames exit : {6000, 9000, 5000}) {
    CAPTURE(exit);
    Score score = segments();
    score.lay("a", 0, 0, 6000).lay("a", 6000, 2000, 6000).lay("a", 10000, 2000).lay("plain", 8000 + exit);
    const std::string bank =
        R"("tracks": {"plain": "plain", "a": {"file": "a", "loop": {"start": 2000, "end": 6000}, "exit": )" +
        std::to_string(exit) + "}}";
    score.check(bank, 24000, [](Rig& rig) {
      rig.audio.playMusic("a");
      runTo(rig, 11000);
      rig.audio.playMusic("plain", {.transition = {.at = At::end}});
    });
  }
}

TEST_CASE("a change that is taken back leaves the segment repeating, and its pickup fades in if it is late") {
  for (const Frames takenBackAt : {7000, 8400}) {
    Score score = segments();
    const auto fadeIn = [&](Frames frame) {
      return takenBackAt < 8000 ? 1 : std::clamp(static_cast<double>(frame - 400) / 160, 0.0, 1.0);
    };
    score.lay("a", 0).lay("a", 8000, 0, kForever, fadeIn).lay("a", 16000);
    score.check(segmentBank(), 24000, [&](Rig& rig) {
      rig.audio.playMusic("a");
      runTo(rig, 2000);
      rig.audio.playMusic("plain", {.transition = {.at = At::end}});
      runTo(rig, takenBackAt);
      rig.audio.playMusic("a");
    });
  }
}

TEST_CASE("a pause anywhere in a join only moves the rest of it later") {
  for (const Frames pausedAt : {7000, 7500, 8100, 8500, 9500}) {
    CAPTURE(pausedAt);
    const Frames heldAt = pausedAt + ms(100);
    constexpr Frames kWait = 2000;
    Score score = segments();
    for (const auto& [name, start] : {std::pair<std::string, Frames>{"a", 0}, {"b", 8000}}) {
      const Frames played = std::max<Frames>(heldAt - start, 0);
      score.lay(name, start, 0, played).lay(name, start + played + kWait, played);
    }
    score.skip(pausedAt, heldAt).skip(heldAt + kWait, heldAt + kWait + ms(100));
    score.check(segmentBank(), 18000, [&](Rig& rig) {
      rig.audio.playMusic("a");
      runTo(rig, 2000);
      rig.audio.playMusic("b", {.transition = {.at = At::end}});
      runTo(rig, pausedAt);
      rig.audio.onGamePaused();
      runTo(rig, heldAt + kWait);
      rig.audio.onGameResumed();
    });
  }
}

TEST_CASE("a pickup that is longer than the track before it is cut short, and its entry is on time") {
  Score score{{"short", 600}, {"a", 12000}};
  score.lay("short", 0).lay("a", 0, 400, kForever, equalPowerIn(160));
  score.check(R"("tracks": {"short": "short", "a": {"file": "a", "entry": 1000}})", 8000,
              [](Rig& rig) { rig.audio.playMusic("a", {.transition = {.via = "short"}}); });
}

TEST_CASE("tails that outlast several repeats all ring, in every stem and in a channel") {
  Score score{{"a", 7500}, {"drums", 7500}};
  for (Frames at = 0; at < 20000; at += 2000) score.lay("a", at).lay("drums", at);
  score.check(
      R"("tracks": {"a": {"file": "a", "entry": 500, "exit": 2500, "layers": [{"file": "drums"}]}}, "channels": {"air": {}})",
      20000, [](Rig& rig) { rig.audio.playMusic("a", {.channel = "air"}); });
}

TEST_CASE("segments that add up to one recording give that recording through the resampler, with no drift") {
  constexpr int kFileRate = 11025;
  constexpr Frames kBody = 7001;
  constexpr Frames kOverlap = 500;
  constexpr int kParts = 5;
  const Signal whole = tone(1000, 0.4, kParts * kBody, kFileRate);
  Files files{{"whole", wavOf(whole)}};
  std::string tracks = R"("whole": "whole")";
  std::string list;
  for (int index = 0; index < kParts; ++index) {
    // Each crosses with its neighbours over the middle of its pickup and of its tail.
    const Frames first = std::max<Frames>(index * kBody - kOverlap, 0);
    Signal part = partOf(whole, first, std::min((index + 1) * kBody + kOverlap, kParts * kBody));
    for (Frames frame = 0; frame < std::ssize(part.left); ++frame) {
      const auto rise = [&](Frames seam) {
        return std::clamp(static_cast<float>(first + frame - seam) / kOverlap + 0.5F, 0.0F, 1.0F);
      };
      part.left[static_cast<std::size_t>(frame)] *= (index > 0 ? rise(index * kBody) : 1) - rise((index + 1) * kBody);
    }
    const std::string name = '"' + std::to_string(index) + '"';
    files[std::to_string(index)] = wavOf(part);
    tracks.append(", ").append(name).append(R"(: {"file": )").append(name);
    tracks += R"(, "entry": )" + std::to_string(index * kBody - first) + R"(, "exit": )" +
              std::to_string((index + 1) * kBody - first) + "}";
    list += (index > 0 ? ", " : "") + name;
  }
  const std::string bank = R"("tracks": {)" + tracks +
                           R"(}, "playlists": {"parts": {"order": "sequence", "advance": true, "tracks": [)" + list +
                           "]}}";
  Rig oneFile(bank, files);
  Rig parts(bank, files, {.block = 61});
  oneFile.audio.playMusic("whole");
  parts.audio.playMusic("parts");
  for (Rig* rig : {&oneFile, &parts}) rig->run(24000);
  CHECK(std::ranges::equal(parts.left(), oneFile.left(),
                           [](float one, float other) { return std::abs(one - other) < 1e-5F; }));
}

TEST_CASE("an intro plays once before its file: alone, in a playlist, as pause music and in a layer") {
  const std::string bank =
      R"("tracks": {"song": {"intro": "intro", "file": "loop", "layers": [{"file": "late"}, {"intro": "upbeat", "file": "bass"}]}},
      "playlists": {"list": ["song"]}, "pause": {"play": "song"})";
  Score score{{"intro", 3000}, {"upbeat", 3000}, {"loop", 5000}, {"late", 5000}, {"bass", 5000}};
  score.lay("intro", 0).lay("upbeat", 0);
  for (const Frames at : {3000, 8000, 13000}) score.lay("loop", at).lay("late", at).lay("bass", at);
  score.check(bank, 18000, [](Rig& rig) { rig.audio.playMusic("song"); });
  score.check(bank, 18000, [](Rig& rig) { rig.audio.playMusic("list"); });
  score.check(bank, 18000, [](Rig& rig) { rig.audio.onGamePaused(); });
}

TEST_CASE("an intro and its file are resampled as one, keep the file's loop tags, and may be mono and stereo") {
  const Signal whole = noise("whole", 9000, 11025);
  Signal rest = partOf(whole, 4000, 9000);
  rest.right = rest.left;
  const Files files{{"whole", wavOf(whole, FrameRange{5000, 8000})},
                    {"intro", wavOf(partOf(whole, 0, 4000))},
                    {"rest", wavOf(rest, FrameRange{1000, 4000})}};
  const std::string bank = R"("tracks": {"whole": "whole", "parts": {"intro": "intro", "file": "rest"}})";
  Rig oneFile(bank, files);
  Rig parts(bank, files, {.block = 7});
  oneFile.audio.playMusic("whole");
  parts.audio.playMusic("parts");
  for (Rig* rig : {&oneFile, &parts}) rig->run(15000);
  CHECK(std::ranges::equal(parts.left(), oneFile.left()));
  CHECK(std::ranges::equal(parts.right(), oneFile.right()));
}

TEST_CASE("a track with an intro and an exit plays while both arrive, and repeats all but its intro") {
  Score score{{"intro", 8000}, {"loop", 16000}};
  score.lay("intro", 0).lay("loop", 8000).lay("loop", 20000).lay("loop", 32000);
  Rig rig(R"("tracks": {"song": {"intro": "intro", "file": "loop", "exit": 20000}})", score.files, {World::started});
  rig.audio.playMusic("song");
  const auto deliver = [&](const std::string& path, std::size_t frames) {
    rig.world->deliverStart(path, 100 + sizeof(float) * frames);
    rig.world->finishAll("*");
  };
  deliver("intro", 5000);
  deliver("loop", 5000);
  rig.run(3000);
  rig.world->finishLoad("intro");
  rig.world->finishAll("*");
  rig.run(7000);
  deliver("loop", 14000);
  rig.run(10500);
  rig.runLive(20000);
  CHECK(score.firstMismatch(rig, 40000) == -1);
  CHECK(rig.problemText() == "");
}

TEST_CASE("inspect says when a pickup or a tail is sounding, at each repeat too") {
  Rig rig(segmentBank(), segments().files);
  rig.audio.playMusic("a");
  std::string parts;
  for (const Frames frame : {500, 2000, 8500, 9500, 12500}) {
    runTo(rig, frame);
    const TrackView view = rig.audio.inspect().tracks.at(0);
    parts += view.inPickup ? "pickup " : (view.inTail ? "tail " : "body ");
  }
  CHECK(parts == "pickup body pickup tail body ");
}

TEST_CASE("a tail that is too long to repeat under itself is reported only if the track repeats") {
  for (const bool once : {true, false}) {
    Rig rig(R"("tracks": {"a": {"file": "a", "exit": 1000}})", segments().files);
    rig.audio.playMusic("a", {.once = once});
    rig.run(2100);
    CHECK(has(rig.problemText(), "repeats without them") == !once);
    CHECK(segments().lay("a", 0, 0, 1000).lay("a", 1000, once ? 1000 : 0).firstMismatch(rig, 2000) == -1);
  }
}

TEST_CASE("an edited exit is taken up while the track plays") {
  Rig rig(segmentBank(), segments().files);
  rig.audio.playMusic("c");
  rig.run(2000);
  rig.writeBank(R"("tracks": {"c": {"file": "c", "entry": 1000, "exit": 7000}})");
  rig.audio.reload();
  rig.run(12000);
  CHECK(segments().lay("c", 0).lay("c", 6000).lay("c", 12000).skip(2000, 2800).firstMismatch(rig, 13500) == -1);
}

TEST_CASE("points that cannot be used are reported, and the track plays without them") {
  for (const auto& [keys, cause] : std::initializer_list<std::pair<std::string, std::string>>{
           {R"("entry": 12000)", R"("entry" lies past the end)"},
           {R"("bpm": 120, "firstBeat": "9s")", R"("firstBeat" lies past the end)"},
           {R"("exit": "2 bars")", R"(need a "bpm")"},
           {R"("exit": "9s")", R"("exit" lies past the end)"},
           {R"("entry": 500, "exit": 400)", "does not come after"},
           {R"("markers": {"drop": "9s"})", R"(marker "drop" lies past the end)"},
           {R"("exit": "1,5s")", "a decimal comma"},
           {R"("layers": [{"file": "b", "when": {"x": 1}, "at": "bar"}])", R"(has no "bpm")"}}) {
    Rig rig(R"("tracks": {"a": {"file": "a", )" + keys + "}}", segments().files);
    rig.audio.playMusic("a");
    rig.run(14100);
    INFO(rig.problemText());
    CHECK(has(rig.problemText(), cause));
    CHECK(segments().lay("a", 0).lay("a", 12000).firstMismatch(rig, 14000) == -1);
  }
}

}  // namespace
}  // namespace segue::test
