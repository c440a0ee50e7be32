// Tracks that play while they arrive, and a network that fails.
#include <algorithm>
#include <cmath>
#include <fstream>
#include <iterator>

#include <random>

#include "play/stage.hpp"

namespace segue::test {
namespace {

constexpr Frames kSongFrames = ms(4000);

Files songFiles(std::optional<FrameRange> loop = {}) {
  Files files = stageFiles();
  files["count.wav"] = wavOf(counting(kSongFrames, kRate), loop);
  return files;
}

void deliverFrames(Rig& rig, const std::string& path, Frames frames) {
  const std::size_t headerBytes = rig.files[path].size() - sizeof(float) * kSongFrames;
  rig.world->deliverStart(path, headerBytes + sizeof(float) * static_cast<std::size_t>(frames));
  rig.world->finishAll("*");
}

TEST_CASE("a track starts on its first part, and has no gap while its data keeps ahead") {
  Rig rig(stageBank(), songFiles(), {World::started});
  rig.audio.onScreenChanged("count");
  rig.run(ms(100));
  CHECK(rig.audio.nowPlaying().state == MusicState::loading);
  for (Frames arrived = ms(600); arrived < kSongFrames; arrived += ms(300)) {
    deliverFrames(rig, "count.wav", arrived);
    rig.run(ms(200));
    CHECK(rig.audio.nowPlaying().state == MusicState::playing);
    CHECK(rig.audio.nowPlaying().lengthSeconds == 0);
  }
  rig.runLive(ms(3000));
  CHECK(rig.frames(trackStarted) == FrameList{ms(100)});
  CHECK(firstMiscount(rig, ms(100), ms(5400), [](Frames frame) { return (frame - ms(100)) % kSongFrames; }) == -1);
  CHECK(rig.audio.nowPlaying().lengthSeconds == 4);
  CHECK(rig.problemText() == "");
}

TEST_CASE("a track whose data runs out is loading, and keeps its place and its beats") {
  Rig rig(R"("tracks": {"count": {"file": "count.wav", "bpm": 120}})", songFiles(), {World::started});
  rig.audio.playMusic("count");
  deliverFrames(rig, "count.wav", ms(1200));
  rig.run(ms(3000));
  CHECK(rig.audio.nowPlaying().state == MusicState::loading);
  CHECK(rig.audio.nowPlaying().track == "count");
  CHECK(rig.audio.nowPlaying().positionSeconds == doctest::Approx(1.2).epsilon(0.02));
  CHECK(peakOf(rig.left(ms(1200))) == 0);
  rig.runLive(ms(1000));
  CHECK(rig.audio.nowPlaying().state == MusicState::playing);
  const Frames waited = ms(3900) - countOf(rig.leftAt(ms(3900)));
  CHECK(rig.frames(beat) == FrameList{0, ms(500), ms(1000), waited + ms(1500), waited + ms(2000)});
  CHECK(rig.names(trackStarted) == Names{"count"});
}

TEST_CASE("a loop that lies within what has arrived plays on, whatever becomes of the rest") {
  Rig rig(R"("tracks": {"count": {"file": "count.wav", "loop": {"start": 1000, "end": 5000}}})", songFiles(),
          {World::started});
  rig.audio.playMusic("count");
  deliverFrames(rig, "count.wav", ms(1000));
  rig.run(ms(3000));
  CHECK(firstMiscount(rig, 0, ms(2900), [](Frames at) { return at < 1000 ? at : 1000 + (at - 1000) % 4000; }) == -1);
}

TEST_CASE("a change to a track that is arriving waits for its first part, and the old song plays until then") {
  Rig rig(stageBank(R"(, "transitions": [{"fadeMs": 0}])"), songFiles(), {World::started});
  rig.audio.onScreenChanged("right");
  rig.runLive(ms(100));
  rig.audio.onScreenChanged("count");
  deliverFrames(rig, "count.wav", ms(100));
  rig.run(ms(400));
  CHECK(rig.rightAt(ms(450)) == kLevel);
  deliverFrames(rig, "count.wav", ms(1000));
  rig.run(ms(200));
  CHECK(rig.frames(trackStarted) == FrameList{0, ms(500)});
}

TEST_CASE("data that comes during a pause is not heard until it ends") {
  Rig rig(stageBank(), songFiles(), {World::started});
  rig.audio.onScreenChanged("count");
  deliverFrames(rig, "count.wav", ms(1000));
  rig.run(ms(1500));
  rig.audio.onGamePaused();
  rig.runLive(ms(500));
  CHECK(peakOf(rig.left(ms(1000))) == 0);
  rig.audio.onGameResumed();
  rig.runLive(ms(1000));
  const Frames place = countOf(rig.leftAt(ms(2900)));
  CHECK(place > ms(1850));
  CHECK(place <= ms(1900));
}

TEST_CASE("a download that fails for good after its track has started leaves what came, and is reported") {
  Rig rig(stageBank(), songFiles(), {World::started});
  rig.audio.onScreenChanged("count");
  deliverFrames(rig, "count.wav", ms(1000));
  rig.run(ms(200));
  rig.files.erase("count.wav");
  rig.runLive(ms(2000));
  REQUIRE(rig.problems.size() == 1);
  CHECK(rig.problems[0].code == ProblemCode::unreadableFile);
  CHECK(rig.audio.loading({"count"}).filesFailed == 1);
  CHECK(rig.audio.nowPlaying().state == MusicState::playing);
  CHECK(countOf(rig.leftAt(ms(2100))) < ms(1000));
  CHECK(countOf(rig.leftAt(ms(2100))) >= 0);
}

TEST_CASE("an edit that arrives just as its track starts is heard, in whatever order things finish") {
  for (unsigned seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    Rig rig(stageBank(), songFiles(), {World::started});
    rig.audio.preload({"count"});
    if (seed % 2 == 1) {
      deliverFrames(rig, "count.wav", ms(1000));
      rig.files.erase("count.wav");
    }
    rig.runLive(ms(100));
    rig.files["count.wav"] = rig.files["left.wav"];
    rig.world->delayReports(static_cast<Frames>(random() % ms(100)));
    if (random() % 2 == 0) rig.world->setState(OutputState::locked);
    rig.audio.reload();
    rig.audio.playMusic("count");
    for (int step = 0; step < 30; ++step) {
      if (rig.world->unfinished() > 0 && random() % 2 == 0) rig.world->finish(random() % rig.world->unfinished());
      if (random() % 8 == 0) rig.world->setState(OutputState::running);
      if (random() % 2 == 0) rig.run(ms(10));
    }
    rig.world->setState(OutputState::running);
    rig.runLive(ms(1000));
    REQUIRE(rig.latest() == kLevel);
  }
}

TEST_CASE("a file that is edited while it plays and arrives is read again when its download has ended") {
  Rig rig(stageBank(), songFiles(), {World::started});
  rig.audio.onScreenChanged("count");
  deliverFrames(rig, "count.wav", ms(2000));
  rig.run(ms(200));
  SUBCASE("reload") { rig.audio.reload(); }
  SUBCASE("reloadFile") { rig.audio.reloadFile("count.wav"); }
  SUBCASE("a download that fails") {
    rig.audio.reload();
    rig.files.erase("count.wav");
  }
  rig.world->finishAll("count.wav");
  rig.run(ms(200));
  // The download under way brings what the file was when it began.
  rig.world->finishLoad("count.wav");
  rig.files["count.wav"] = wavOf(constant(kLevel, kSongFrames, kRate));
  rig.runLive(ms(500));
  CHECK(firstMiscount(rig, 0, ms(400), [](Frames frame) { return frame; }) == -1);
  CHECK(rig.latest() == kLevel);
  CHECK(std::ranges::count(rig.world->loadedPaths, "count.wav") == 2);
}

TEST_CASE("a download that the network fails is reported once, counts as loading, and holds nothing else up") {
  Rig rig(stageBank(), songFiles(), {World::untouched});
  rig.world->answerSettings();
  rig.world->delay("audio.json", "HTTP 503");
  CHECK(rig.audio.status() == Status::loading);
  rig.audio.onScreenChanged("count");
  rig.world->finish(0);
  for (int attempt = 0; attempt < 3; ++attempt) rig.world->delay("count.wav", "HTTP 503");
  rig.world->finishAll("count.wav");
  rig.run(ms(100));
  CHECK(rig.audio.playSound("beep").playing());
  CHECK(rig.audio.nowPlaying().state == MusicState::loading);
  CHECK_FALSE(rig.audio.loading().done);
  REQUIRE(rig.problems.size() == 2);
  CHECK(rig.problems[0].code == ProblemCode::network);
  CHECK(rig.problems[0].path == "audio.json");
  CHECK(rig.problems[1].code == ProblemCode::network);
  CHECK(rig.problems[1].name + " " + rig.problems[1].path == "count count.wav");
  rig.runLive(ms(100));
  CHECK(rig.names(trackStarted) == Names{"count"});
}

TEST_CASE("now playing tells chosen silence from a track that is loading or has failed") {
  Files files = stageFiles();
  files.erase("right.wav");
  Rig rig(stageBank(), files, {World::started});
  const auto stateOn = [&](const char* screen, bool loads) {
    rig.audio.onScreenChanged(screen);
    loads ? rig.runLive(ms(100)) : rig.run(ms(100));
    return rig.audio.nowPlaying().state;
  };
  CHECK(stateOn("nowhere", true) == MusicState::silent);
  CHECK(stateOn("left", false) == MusicState::loading);
  CHECK(stateOn("left", true) == MusicState::playing);
  CHECK(stateOn("right", true) == MusicState::failed);
  CHECK(stateOn("victory", true) == MusicState::silent);
}

TEST_CASE("a download that fails for good before its track could start is a file that has failed") {
  Rig rig(stageBank(), songFiles(), {World::started});
  SUBCASE("with too little to start on") {
    rig.audio.onScreenChanged("count");
    deliverFrames(rig, "count.wav", ms(100));
  }
  SUBCASE("as a preload") {
    rig.audio.preload({"count"});
    deliverFrames(rig, "count.wav", ms(1000));
  }
  const Bytes file = rig.files.extract("count.wav").mapped();
  rig.runLive(ms(500));
  CHECK(rig.names(trackStarted).empty());
  CHECK(rig.names(loaded).empty());
  CHECK(rig.audio.inspect().trackBytes == 0);

  // Nothing of the first attempt counts towards the second.
  rig.files["count.wav"] = file;
  rig.audio.playMusic("count", {.restart = true});
  rig.world->finishAll("*");
  rig.run(ms(100));
  CHECK(rig.audio.nowPlaying().state == MusicState::loading);
  rig.runLive(ms(100));
  CHECK(rig.audio.nowPlaying().lengthSeconds == 4);
  CHECK(rig.problems.size() == 1);
}

TEST_CASE("a loop that is edited while its track arrives is swapped in with a fade") {
  Rig rig(R"("tracks": {"count": "count.wav"})", songFiles(), {World::started});
  rig.audio.playMusic("count");
  deliverFrames(rig, "count.wav", ms(2000));
  rig.run(ms(1500));
  rig.writeBank(R"("tracks": {"count": {"file": "count.wav", "loop": {"start": 0, "end": 8000}}})");
  rig.audio.reload();
  rig.world->finishAll("count.wav");
  deliverFrames(rig, "count.wav", ms(3000));
  rig.run(ms(200));
  rig.runLive(ms(300));
  const Samples heard = rig.left();
  float largestStep = 0;
  for (std::size_t frame = 1; frame < heard.size(); ++frame)
    largestStep = std::max(largestStep, std::abs(heard[frame] - heard[frame - 1]));
  CHECK(largestStep < rig.leftAt(ms(1400)) / 10);
  CHECK(rig.audio.nowPlaying().loopEndSeconds == 1);
}

TEST_CASE("a bridge whose rate turns out to rise as it arrives still leads to its track") {
  const auto fixture = [](const std::string& name) {
    std::ifstream stream("tests/decode/fixtures/" + name, std::ios::binary);
    return Bytes(std::istreambuf_iterator<char>(stream), {});
  };
  Files files = stageFiles();
  files["tune.wav"] = fixture("chain_of_formats.ogg");
  Rig rig(stageBank(R"(, "transitions": [{"from": "right", "via": "tune"}])"), files, {World::started});
  rig.audio.onScreenChanged("right");
  rig.runLive(ms(100));
  rig.audio.onScreenChanged("left");
  rig.world->deliverStart("tune.wav", fixture("mono_6k.ogg").size());
  rig.world->finishAll("tune.wav");
  rig.run(ms(100));
  REQUIRE(rig.names(trackStarted) == Names{"right", "tune"});
  rig.runLive(ms(4000));
  CHECK(rig.names(trackStarted) == Names{"right", "tune", "left"});
}

TEST_CASE("a layer at the wrong rate is not fetched again and again while the output is locked") {
  Files files = songFiles();
  files["layer.wav"] = wavOf(counting(kSongFrames, 2 * kRate));
  Rig rig(R"("tracks": {"count": {"file": "count.wav", "layers": [{"file": "layer.wav", "when": {"a": 1}}]}})", files,
          {World::started});
  rig.world->setState(OutputState::locked);
  rig.audio.playMusic("count");
  rig.world->finishAll("layer.wav");
  deliverFrames(rig, "layer.wav", ms(2000));
  rig.run(ms(100));
  CHECK(std::ranges::count(rig.world->loadedPaths, "layer.wav") == 1);
}

}  // namespace
}  // namespace segue::test
