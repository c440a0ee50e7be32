// What loads when: the order, preloads, sounds on demand, and progress.
#include <algorithm>

#include "play/stage.hpp"

namespace segue::test {
namespace {

/// The stage's tracks, and sounds whose sizes are not in the order of their names.
struct Game : Rig {
  explicit Game(const std::string& more = "", RigOptions options = {World::started})
      : Rig(R"("tracks": {"left": "left.wav", "right": "right.wav", "count": "count.wav", "tune": "tune.wav"},
               "playlists": {"sides": ["left", "right"]},
               "sounds": {"bed": {"file": "bed.wav", "loop": true}, "click": "click.wav", "line": "line.wav",
                          "late": {"file": "beep.wav", "load": "onDemand"}})" +
                more,
            soundFiles(), options) {}

  static Files soundFiles() {
    Files files = stageFiles();
    files["bed.wav"] = wavOf(constant(kBeep, ms(9000), kRate));
    files["line.wav"] = wavOf(constant(kBeep, ms(2000), kRate));
    files["click.wav"] = wavOf(constant(kBeep, ms(10), kRate));
    return files;
  }

  [[nodiscard]] std::ptrdiff_t readsOf(const std::string& path) const {
    return std::ranges::count(world->loadedPaths, path);
  }
};

TEST_CASE("the track that was asked for loads first, then sounds from the smallest up, then preloads") {
  Game game("", {World::untouched});
  game.world->loadPacing = {.backgroundLoads = 1};
  game.world->findSize = [&](const std::string& path) { return game.files[path].size(); };
  game.audio.preload({"tune"});
  game.audio.playMusic("count");
  game.world->answerSettings();
  game.world->finishAll();
  CHECK(game.world->loadedPaths == Names{"audio.json", "count.wav", "click.wav", "line.wav", "bed.wav", "tune.wav"});
}

TEST_CASE("a track that is asked for while sounds load does not wait for them, nor does a sound that is played") {
  Game game("", {World::untouched});
  game.world->loadPacing = {.backgroundLoads = 1};
  game.world->answerSettings();
  game.world->finish(0);
  const Names before = game.world->loadsUnderWay();
  REQUIRE(before.size() == 1);
  game.audio.playMusic("count");
  game.audio.playSound("late");
  CHECK(game.world->loadsUnderWay() == Names{before[0], "count.wav", "beep.wav"});
}

TEST_CASE("where only the server knows the sizes, a large sound gives way to the small ones") {
  Game game("", {World::untouched});
  game.files["bed.wav"] = wavOf(constant(kBeep, ms(20000), kRate));
  game.writeBank(R"("sounds": {"a": "bed.wav", "b": "click.wav"})");
  game.world->loadPacing = {.backgroundLoads = 1};
  game.world->answerSettings();
  game.world->finish(0);
  game.world->tellSize("bed.wav");
  CHECK(game.world->loadsUnderWay() == Names{"click.wav"});
  game.world->finishAll();
  CHECK(game.audio.playSound("a").playing());
}

TEST_CASE("a load that nobody wants any more is cancelled") {
  Game game;
  game.audio.playMusic("left");
  game.audio.preload({"tune"});
  game.run(ms(100));
  game.audio.playMusic("right");
  game.audio.unload({"tune"});
  game.run(ms(100));
  CHECK(game.world->loadsUnderWay() == Names{"right.wav"});
}

TEST_CASE("a hurry through screens reads only the first track and the last") {
  std::string tracks;
  Files files;
  for (int index = 0; index < 24; ++index) {
    const std::string name = std::to_string(index);
    tracks.append(index > 0 ? ", \"" : "\"").append(name).append("\": \"").append(name).append(".wav\"");
    files[name + ".wav"] = stageFiles()["left.wav"];
  }
  Rig rig("\"tracks\": {" + tracks + "}", files, {World::started});
  rig.world->loadPacing = {.isOneAtATime = true, .settleMs = 50};
  rig.world->canCancel = false;
  for (int index = 0; index < 24; ++index) {
    rig.audio.playMusic(std::to_string(index));
    rig.run(ms(16));
    if (index % 6 == 5) rig.world->finishAll();
  }
  rig.runLive(ms(100));
  CHECK(rig.world->loadedPaths == Names{"audio.json", "0.wav", "23.wav"});
  CHECK(rig.names(trackStarted) == Names{"23"});
}

TEST_CASE("a preloaded name is announced, starts with no read, and is kept until it is unloaded") {
  Game game("", {.world = World::started, .trackCacheBytes = 1});
  game.audio.preload({"sides", "late"});
  CHECK(game.audio.loading({"sides"}).filesExpected == 2);
  game.world->finishAll("right.wav");
  game.run(ms(10));
  CHECK(game.names(loaded) == Names{"late"});
  game.runLive(ms(10));
  CHECK(game.names(loaded) == Names{"late", "sides"});

  for (const char* track : {"left", "count", "right", "count", "left", "count"}) {
    game.audio.playMusic(track, {.transition = {.fadeMs = 0}});
    game.runLive(ms(100));
  }
  CHECK(game.readsOf("left.wav") == 1);
  CHECK(game.readsOf("count.wav") == 3);
  game.audio.unload({"sides"});
  game.run(ms(100));
  CHECK(game.audio.inspect().trackBytes == game.files["count.wav"].size());
  CHECK(game.problemText() == "");
}

TEST_CASE("a preload of an unknown name or a missing file is reported, and ends") {
  Game game;
  game.files.erase("tune.wav");
  game.audio.preload({"tuen", "tune"});
  game.runLive(ms(10));
  REQUIRE(game.problems.size() == 2);
  CHECK(game.problems[0].code == ProblemCode::unknownName);
  CHECK(game.problems[0].name == "tuen");
  CHECK(game.problems[1].code == ProblemCode::unreadableFile);
  CHECK(game.problems[1].name + " " + game.problems[1].path == "tune tune.wav");
  CHECK(game.audio.loading({"tune"}) == Loading{.done = true, .filesDone = 1, .filesFailed = 1, .filesExpected = 1});
  CHECK(game.names(loaded).empty());
}

TEST_CASE("a preload follows its name through a reload and a new engine") {
  Game game;
  game.audio.preload({"tune"});
  game.runLive(ms(10));
  game.writeBank(R"("tracks": {"tune": "left.wav"})");
  game.audio.reload();
  game.runLive(ms(10));
  CHECK(game.readsOf("left.wav") == 1);
  game.world->replaceEngine(kRate);
  game.runLive(ms(10));
  CHECK(game.readsOf("left.wav") == 2);
  CHECK(game.audio.loading().done);
}

TEST_CASE("loading counts files and bytes, up to the sizes of the files") {
  Game game("", {World::untouched});
  CHECK_FALSE(game.audio.loading().done);
  game.world->answerSettings();
  game.world->finish(0);
  std::uint64_t total = 0;
  for (const char* path : {"bed.wav", "click.wav", "line.wav"}) total += game.files[path].size();
  for (const char* path : {"click.wav", "line.wav", "bed.wav"}) game.world->tellSize(path);
  game.world->deliverStart("bed.wav", 1000);
  CHECK(game.audio.loading() == Loading{.filesExpected = 3, .bytesDone = 1000, .bytesExpected = total});
  game.world->finishAll("bed.wav");
  CHECK(game.audio.loading().filesDone == 2);
  game.world->finishAll();
  CHECK(game.audio.loading() ==
        Loading{.done = true, .filesDone = 3, .filesExpected = 3, .bytesDone = total, .bytesExpected = total});
}

TEST_CASE("a sound on demand is not read until it is played, and then plays late with its handle's changes") {
  Game game;
  CHECK(game.readsOf("beep.wav") == 0);
  SoundHandle late = game.audio.playSound("late");
  late.setVolume(0.5F);
  game.run(ms(300));
  CHECK(late.playing());
  game.runLive(ms(200));
  CHECK(game.frames(soundStarted) == FrameList{ms(300)});
  CHECK(game.leftAt(ms(350)) == about(kBeep / 2));
  CHECK_FALSE(late.playing());
  CHECK(game.problemText() == "");
}

TEST_CASE("a sound on demand that is stopped, or left behind by its screen, never plays") {
  Game game;
  SoundHandle late = game.audio.playSound("late");
  SUBCASE("stopped") { late.stop(); }
  SUBCASE("left behind") { game.audio.onScreenChanged("next"); }
  game.run(ms(10));
  CHECK(game.world->loadsUnderWay().empty());
  game.runLive(ms(200));
  CHECK_FALSE(late.playing());
  CHECK(peakOf(game.left()) == 0);
}

TEST_CASE("a sound that is dropped because it has not loaded is reported once") {
  Game game("", {World::untouched});
  game.world->answerSettings();
  SUBCASE("before the bank") { game.audio.playSound("click"); }
  game.world->finish(0);
  SUBCASE("after it") {
    for (int time = 0; time < 3; ++time) CHECK_FALSE(game.audio.playSound("click").playing());
  }
  game.runLive(ms(100));
  REQUIRE(game.problems.size() == 1);
  CHECK(game.problems[0].code == ProblemCode::notLoaded);
  CHECK(game.problems[0].name + " " + game.problems[0].path == "click click.wav");
  CHECK(peakOf(game.left()) == 0);
}

TEST_CASE("soundDefaults gives each sound the keys that it lacks, in later fragments too") {
  Rig rig(R"("sounds": {"plain": "beep.wav", "own": {"file": "tune.wav", "volume": 1, "load": "withBank"}},
             "soundDefaults": {"volume": 0.1, "load": "onDemand"})",
          stageFiles(), {World::started});
  rig.audio.define(R"({"sounds": {"added": "left.wav"}})");
  rig.runLive(ms(10));
  CHECK(rig.world->loadedPaths == Names{"audio.json", "tune.wav"});
  for (const auto& [name, level] : {std::pair{"plain", kBeep / 10}, {"own", kTune}, {"added", kLevel / 10}}) {
    rig.audio.playSound(name);
    const Frames start = rig.now();
    rig.runLive(ms(1200));
    CHECK(std::max(rig.leftAt(start + ms(50)), rig.rightAt(start + ms(50))) == about(level));
  }
}

TEST_CASE("a rule's sound plays once, however often the rule wins while its file loads") {
  Game game(R"(, "rules": [{"when": {"alarm": true}, "sound": "late"}])");
  for (const bool alarm : {true, false, true, false, true}) {
    game.audio.setFacts({{"alarm", alarm}});
    game.run(ms(100));
  }
  game.runLive(ms(200));
  CHECK(game.names(soundStarted) == Names{"late"});
}

TEST_CASE("a missing file is not read again and again while the cache is full") {
  Rig rig(R"("tracks": {"left": "left.wav"},
             "sounds": {"rain": {"file": "missing.wav", "loop": true, "load": "onDemand"}},
             "rules": [{"when": {"screen": "field"}, "play": "left", "sound": "rain"}])",
          stageFiles(), {.world = World::started, .trackCacheBytes = 1});
  rig.audio.onScreenChanged("field");
  rig.runLive(ms(1000));
  CHECK(std::ranges::count(rig.world->loadedPaths, "missing.wav") == 1);
}

}  // namespace
}  // namespace segue::test
