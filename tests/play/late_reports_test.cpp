// In real time the director hears from the engine late. What plays must not depend on that.
#include <algorithm>
#include <cmath>
#include <tuple>

#include "segue/base/random.hpp"

#include "play/stage.hpp"

namespace segue::test {
namespace {

constexpr Frames kLatest = ms(200);

TEST_CASE("the rules' music follows once on the next frame, and is loaded meanwhile") {
  Rig rig(stageBank(), stageFiles(), {.world = World::started, .trackCacheBytes = 0});
  rig.world->delayReports(kLatest);
  rig.audio.onScreenChanged("count");
  rig.runLive(ms(500));
  rig.audio.playMusic("tune", {.once = true, .transition = {.fadeMs = 0}});
  rig.runLive(ms(600));
  rig.runWithoutUpdate(ms(1000));
  CHECK(rig.rightAt(ms(1500) - 1) == kTune);
  CHECK(firstMiscount(rig, ms(1500) - 1, ms(2000), [](Frames frame) { return frame - ms(1500); }) == -1);
}

TEST_CASE("a playlist that remembers goes on after once from the frame where it fell silent") {
  for (const Frames jingleFrames : {ms(150), ms(1000)}) {
    Files files = stageFiles();
    files["tune.wav"] = wavOf(constant(0, jingleFrames, kRate));
    Rig rig(stageBank(R"(, "playlists": {"list": {"tracks": ["count"], "remember": true}})"), files, {World::started});
    rig.audio.define(R"({"rules": [{"when": {"screen": "map"}, "play": "list"}]})");
    rig.audio.onScreenChanged("map");
    rig.runLive(ms(500));
    rig.world->delayReports(kLatest);
    rig.audio.playMusic("tune", {.once = true, .transition = {.fadeMs = 100}});
    rig.runLive(jingleFrames + ms(600));
    const Frames back = ms(500) + jingleFrames;
    CHECK(firstMiscount(rig, back + ms(100), back + ms(500), [&](Frames frame) { return frame - back + ms(600); }) ==
          -1);
    CHECK(rig.frames(trackStarted) == FrameList{0, ms(500), back});
  }
}

TEST_CASE("an advancing playlist of 10 ms tracks has one bridge and no gap") {
  const Signal whole = counting(ms(30), kRate);
  const auto part = [&](int index) {
    return wavOf({kRate, {whole.left.begin() + index * ms(10), whole.left.begin() + (index + 1) * ms(10)}});
  };
  Rig rig(R"("tracks": {"a": "a", "b": "b", "c": "c", "bridge": "bridge"}, "transitions": [{"via": "bridge"}],
             "playlists": {"list": {"tracks": ["a", "b", "c"], "order": "sequence", "advance": true}})",
          {{"a", part(0)}, {"b", part(1)}, {"c", part(2)}, {"bridge", wavOf(constant(0, ms(10), kRate))}},
          {World::started});
  rig.world->delayReports(kLatest);
  rig.audio.playMusic("list");
  rig.runLive(ms(2100));
  CHECK(firstMiscount(rig, ms(10), ms(2000), [](Frames frame) { return (frame - ms(10)) % ms(30); }) == -1);
  CHECK(std::ranges::count(rig.names(trackStarted), "bridge") == 1);
}

TEST_CASE("a director that is away for longer than it has planned takes the playlist up again, with no bridge") {
  Rig rig(stageBank(
              R"(, "playlists": {"list": {"tracks": ["left", "right", "count"], "order": "sequence", "advance": true}},
                        "transitions": [{"via": "tune"}])"),
          stageFiles(), {World::started});
  rig.audio.playMusic("list");
  rig.world->finishAll();
  rig.runWithoutUpdate(ms(3000));
  rig.runLive(ms(1500));
  CHECK(rig.names(trackStarted) == Names{"tune", "left", "right", "count"});
}

/// An album of two tracks of a second each, whose director has heard all up to `frames`, and hears late from there on.
struct LateAlbum : Rig {
  explicit LateAlbum(Frames frames)
      : Rig(stageBank(
                R"(, "playlists": {"album": {"tracks": ["left", "right"], "order": "sequence", "advance": true}})"),
            stageFiles(), {World::started}) {
    audio.playMusic("album");
    runLive(frames);
    world->delayReports(kLatest);
  }
};

TEST_CASE("a reload that crosses with a playlist's advance restarts nothing") {
  LateAlbum rig(ms(900));
  rig.runLive(ms(150));
  rig.audio.reload();
  rig.runLive(ms(800));
  CHECK(rig.names(trackStarted) == Names{"left", "right"});
  CHECK(std::ranges::min(rig.right(ms(1000))) == kLevel);
  CHECK(peakOf(rig.right()) == kLevel);
}

TEST_CASE("a stop that is taken back too late starts no stray track, and costs none its turn") {
  LateAlbum rig(ms(100));
  rig.audio.stopMusic();
  rig.runLive(ms(50));
  rig.audio.playMusic("album");
  rig.runLive(ms(1300));
  CHECK(rig.names(trackStarted) == Names{"left", "right"});
  CHECK(rig.frames(trackStarted) == FrameList{0, ms(1000)});
}

TEST_CASE("a change that crosses with another takes the transition from the track that is really in front") {
  Rig rig(stageBank(R"(, "transitions": [{"from": "count", "to": "left", "at": "end"}, {"fadeMs": 50}])"), stageFiles(),
          {World::started});
  rig.audio.playMusic("count");
  rig.runLive(ms(100));
  rig.world->delayReports(kLatest);
  rig.audio.playMusic("right");
  rig.runLive(ms(50));
  rig.audio.playMusic("left");
  rig.runLive(ms(600));
  CHECK(rig.names(trackStarted) == Names{"count", "right", "left"});
}

constexpr const char* kLateBank = R"(
  "tracks": {"tiny1": "tiny1", "tiny2": "tiny2", "tiny3": "tiny3", "short": "short", "slow1": "slow1", "slow2": "slow2",
             "sting": "short", "jingle": "jingle", "bridge": "bridge", "gone": "gone",
             "song": {"file": "song", "bpm": 200, "loop": {"start": 500, "end": 5300}},
             "fight": {"file": "jingle", "bpm": 170, "layers": [{"file": "song", "when": {"hurt": true}, "fadeMs": 80}]}},
  "playlists": {"patter": {"tracks": ["tiny1", "tiny2", "tiny3"], "advance": true},
                "mixed": {"tracks": ["tiny1", "short", "gone", "slow1", "slow2"], "advance": true},
                "suite": {"tracks": ["slow1", "slow2", "tiny2"], "order": "sequence", "advance": true},
                "home": {"tracks": ["song", "slow1"], "remember": true},
                "stings": ["sting", "gone", "jingle", "tiny3"]},
  "rules": [{"when": {"fight": true}, "play": "fight", "minPlayMs": 300}, {"when": {"screen": "rain"}, "play": "patter"},
            {"when": {"screen": "road"}, "play": "mixed"}, {"when": {"screen": "hall"}, "play": "suite"},
            {"when": {"screen": "home"}, "play": "home"}, {"when": {"screen": "end"}, "stop": true}],
  "transitions": [{"to": "fight", "at": "beat", "fadeMs": 50}, {"to": "patter", "via": "tiny3", "fadeMs": 20},
                  {"from": ["fight", "stings"], "to": ["mixed", "home", null], "via": "bridge"},
                  {"from": "suite", "at": "end", "fadeMs": 0}, {"to": "suite", "delayMs": 120, "fadeInMs": 70},
                  {"fadeMs": 300}],
  "channels": {"air": {"pausesWithGame": false, "transitions": [{"via": "short", "fadeMs": 40}],
                       "rules": [{"when": {"hurt": true}, "play": "mixed"}, {"when": {"screen": "end"}, "stop": true}]}},
  "pause": {"play": "suite"})";

/// No two are alike, some are resampled, and their lengths run from 10 ms to nearly a second.
Files scriptFiles() {
  Files files;
  const auto add = [&](const std::string& name, Frames milliseconds, int rate) {
    files[name] =
        wavOf(tone(100 + 37.0 * static_cast<double>(files.size()), 0.2, milliseconds * rate / 1000 + 1, rate));
  };
  add("tiny1", 10, kRate);
  add("tiny2", 13, 11025);
  add("tiny3", 21, 11025);
  add("short", 170, kRate);
  add("slow1", 520, 11025);
  add("slow2", 830, 11025);
  add("jingle", 640, kRate);
  add("bridge", 90, 11025);
  add("song", 700, kRate);
  return files;
}

void makeRandomCall(AudioService& audio, Random& random) {
  const auto oneOf = [&](std::initializer_list<const char*> names) {
    return names.begin()[random.below(names.size())];
  };
  const std::string channel = oneOf({"", "", "", "air"});
  switch (random.below(12)) {
    case 0:
    case 1:
    case 2:
      return audio.onScreenChanged(oneOf({"rain", "road", "hall", "home", "home", "end", "shop"}));
    case 3:
      return audio.setFacts({{"fight", random.below(3) == 0}, {"hurt", random.below(2) == 0}});
    case 4:
    case 5:
    case 6:
      return audio.playMusic(oneOf({"sting", "jingle", "stings", "tiny1", "gone", "song"}),
                             {.once = true, .channel = channel});
    case 7:
      return audio.playMusic(oneOf({"patter", "mixed", "suite", "home"}),
                             {.restart = random.below(3) == 0, .channel = channel});
    case 8:
      return audio.skip({}, channel);
    case 9:
      return random.below(2) == 0 ? audio.stopMusic({}, channel) : audio.releaseMusic({}, channel);
    default:
      return random.below(3) == 0 ? audio.onGamePaused() : audio.onGameResumed();
  }
}

/// A call is made on what the director knows, so it is told everything just before each. In between, it is not.
void playScript(Rig& rig, std::uint64_t seed) {
  Random calls(seed, "calls");
  Random delays(seed, "delays");
  const auto catchUp = [&] {
    if (rig.world != nullptr) rig.world->delayReports(0);
    rig.audio.update();
    if (rig.world != nullptr) rig.world->finishAll();
  };
  for (int step = 0; step < 40; ++step) {
    makeRandomCall(rig.audio, calls);
    const Frames frames =
        1 + static_cast<Frames>(calls.below(static_cast<std::size_t>(ms(step % 4 == 0 ? 100 : 1800))));
    const Frames delay = delays.below(2) == 0 ? kLatest : static_cast<Frames>(delays.below(kLatest));
    if (rig.world != nullptr) rig.world->delayReports(delay);
    rig.runLive(frames);
    catchUp();
  }
}

/// Events that share a frame come in no fixed order.
std::vector<Event> inChannelOrder(std::vector<Event> events) {
  std::ranges::sort(events, {},
                    [](const Event& event) { return std::tie(event.channel, event.frame, event.type, event.track); });
  return events;
}

TEST_CASE("random scripts give the same samples and events with reports up to 200 ms late as they do offline") {
  const Files files = scriptFiles();
  for (std::uint64_t seed = 0; seed < 25; ++seed) {
    CAPTURE(seed);
    Rig offline(kLateBank, files, {.seed = seed});
    Rig live(kLateBank, files, {.world = World::started, .block = 100, .seed = seed});
    playScript(offline, seed);
    playScript(live, seed);
    CHECK(offline.names(trackFinished).size() > 10);
    // Players are added up in the order in which they were opened, which can change the last bit of a sum.
    const auto isSame = [](float one, float other) { return std::abs(one - other) < 1e-6F; };
    const auto firstDifference =
        std::ranges::mismatch(offline.left(), live.left(), isSame).in1 - offline.left().begin();
    CHECK(firstDifference == std::ssize(offline.left()));
    CHECK(inChannelOrder(live.events) == inChannelOrder(offline.events));
  }
}

TEST_CASE("calls that cross with late reports leave nothing stuck or open") {
  const Files files = scriptFiles();
  for (std::uint64_t seed = 0; seed < 25; ++seed) {
    CAPTURE(seed);
    Rig rig(kLateBank, files, {.world = World::started, .seed = seed, .trackCacheBytes = 0});
    Random random(seed, "crossing");
    for (int step = 0; step < 100; ++step) {
      makeRandomCall(rig.audio, random);
      if (random.below(20) == 0) rig.audio.reload();
      if (random.below(40) == 0) rig.world->replaceEngine(kRate);
      rig.world->delayReports(static_cast<Frames>(random.below(kLatest)));
      rig.runLive(static_cast<Frames>(random.below(ms(300))));
    }
    const auto settleOn = [&](const char* screen) {
      rig.audio.onScreenChanged(screen);
      rig.runLive(ms(2500));
      return rig.audio.nowPlaying();
    };
    CHECK(settleOn("home").playlist == "home");
    CHECK(peakOf(rig.left(rig.now() - ms(100))) > 0);
    CHECK(settleOn("end").track.empty());
    CHECK(rig.audio.inspect().tracks.empty());
    CHECK(rig.audio.inspect().trackBytes == 0);
    CHECK(rig.names(trackStarted).size() == rig.names(trackStopped).size());
  }
}

}  // namespace
}  // namespace segue::test
