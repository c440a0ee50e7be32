// Seeded random sequences of calls, checked against a model of the rules and against the samples.
#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>
#include <utility>

#include "segue/base/random.hpp"

#include "play/stage.hpp"

namespace segue::test {
namespace {

const Names kTracks{"m1", "m2", "m3", "fight", "calm", "j1", "j2", "menu", "bridge"};
const std::map<std::string, Names> kMusic{{"map", {"m1", "m2", "m3"}}, {"fight", {"fight"}}, {"home", {"calm"}},
                                          {"jukebox", {"j1", "j2"}},   {"menu", {"menu"}},   {"", {""}}};

std::string randomBank(int edit) {
  return R"("tracks": {"m1": "m1", "m2": {"file": "m2", "bpm": 137}, "m3": "m3", "j1": "j1", "j2": "j2", "menu": "menu",
      "bridge": "bridge", "gone": "gone", "calm": {"file": "calm", "bpm": 200, "loop": {"start": )" +
         std::to_string(800 + edit) + R"(, "end": 4000}},
      "fight": {"file": "fight", "bpm": 170, "layers": [{"file": "drums", "when": {"hurt": true}, "fadeMs": 80}]}},
    "playlists": {"map": ["m1", "m2", "gone", "m3"], "jukebox": {"tracks": ["j1", "j2"], "advance": true},
                  "home": {"tracks": ["calm"], "remember": true}},
    "sounds": {"talk": {"file": "drums", "duckDb": 6, "pitch": [0.7, 1.4], "maxVoices": 2, "volume": 0.5}},
    "rules": [{"when": {"screen": "map"}, "play": "map"}, {"when": {"screen": "inn"}, "play": "jukebox"},
              {"when": {"screen": "cave", "fight": true}, "play": "fight", "minPlayMs": 300},
              {"when": {"screen": "cave"}, "play": "home"}, {"when": {"screen": "victory"}, "stop": true}],
    "transitions": [{"to": "fight", "at": "beat", "fadeMs": 50}, {"from": "fight", "to": "map", "via": "bridge"},
                    {"from": "jukebox", "to": ["home", null], "via": "bridge"},
                    {"from": "home", "at": "bar", "fadeMs": 200}, {"to": "jukebox", "at": "end", "delayMs": 120},
                    {"fadeMs": 300}],
    "pause": {"play": "menu"})";
}

constexpr Frames kEdge = 200;

float levelOf(const std::string& track) {
  return track.empty() ? 0 : 0.1F + 0.01F * static_cast<float>(std::ranges::find(kTracks, track) - kTracks.begin());
}

/// Each track is steady at its own level on the left, but for soft ends; the layer and the sound are on the right.
Files randomFiles(Frames length = 4800, std::optional<FrameRange> loop = FrameRange{800, 4000}) {
  const auto swell = [length](float level) -> Shape {
    return [level, length](Frames frame) {
      return level * static_cast<double>(std::min({frame, length - frame, Frames{kEdge}})) / kEdge;
    };
  };
  Files files{{"drums", wavOf(signalOf(length, kRate, swell(0), swell(0.1F)))}};
  for (const std::string& track : kTracks) {
    files[track] = wavOf(signalOf(length, kRate, swell(levelOf(track)), swell(0)), loop);
  }
  return files;
}

/// The game, with the contract's rules written out as plainly as they can be.
class RandomGame {
 public:
  RandomGame(Rig& rig, std::uint64_t seed) : rig_(rig), random_(seed, "game") {}

  [[nodiscard]] const Names& allowed() const { return kMusic.at(paused_ ? "menu" : music_); }

  void makeACall() {
    AudioService& audio = rig_.audio;
    switch (random_.below(12)) {
      case 0:
      case 1:
      case 2:
        changeScreen(std::array{"map", "inn", "cave", "cave", "victory", "shop"}[random_.below(6)]);
        break;
      case 3:
      case 4:
        fight_ = random_.below(2) == 0;
        audio.setFacts({{"fight", fight_}, {"hurt", random_.below(2) == 0}});
        followRules();
        break;
      case 5:
        audio.onGamePaused();
        paused_ = true;
        break;
      case 6:
        audio.onGameResumed();
        paused_ = false;
        break;
      case 7:
        music_ = std::array{"map", "fight", "jukebox", ""}[random_.below(4)];
        music_.empty() ? audio.stopMusic() : audio.playMusic(music_);
        overridden_ = true;
        break;
      case 8:
        audio.releaseMusic();
        if (std::exchange(overridden_, false)) music_ = ruleMusic_.value_or(music_);
        break;
      case 9:
        audio.playSound("talk");
        break;
      case 10:
        audio.previewSettings({.musicVolume = random_.between(0, 1), .muted = random_.below(4) == 0});
        break;
      default:
        rig_.writeBank(randomBank(static_cast<int>(random_.below(2))));
        audio.reload();
    }
  }

  void changeScreen(const std::string& screen) {
    rig_.audio.onScreenChanged(screen);
    if (paused_) music_.clear();
    if (paused_ || overridden_) ruleMusic_.reset();
    screen_ = screen;
    fight_ = paused_ = overridden_ = false;
    followRules();
  }

 private:
  void followRules() {
    if (screen_ == "map") ruleMusic_ = "map";
    if (screen_ == "inn") ruleMusic_ = "jukebox";
    if (screen_ == "cave") ruleMusic_ = fight_ ? "fight" : "home";
    if (screen_ == "victory") ruleMusic_ = "";
    if (!overridden_) music_ = ruleMusic_.value_or(music_);
  }

  Rig& rig_;
  Random random_;
  std::string screen_;
  std::string music_;
  std::optional<std::string> ruleMusic_;
  bool fight_ = false;
  bool paused_ = false;
  bool overridden_ = false;
};

bool contains(const Names& names, const std::string& name) { return std::ranges::count(names, name) > 0; }

/// Lets everything finish, then checks that the right track is at its full level, alone.
void checkSettled(Rig& rig, const RandomGame& game) {
  rig.audio.revertSettings();
  for (int step = 0; step < 40; ++step) {
    rig.world->finishAll();
    rig.run(ms(75));
  }
  const std::string track = rig.audio.nowPlaying().track;
  INFO("playing ", track, " in place of ", game.allowed().front());
  CHECK(contains(game.allowed(), track));
  const Samples heard = rig.left(rig.now() - ms(150));
  const auto isAtAllowedLevel = [&](float sample) {
    return std::ranges::any_of(game.allowed(), [&](const std::string& each) { return levelOf(each) == sample; });
  };
  CHECK(std::ranges::count_if(heard, isAtAllowedLevel) >= std::ssize(heard) - 2 * kEdge);
}

void checkNothingIsLeft(Rig& rig, RandomGame& game) {
  game.changeScreen("victory");
  checkSettled(rig, game);
  CHECK(rig.audio.inspect().tracks.empty());
  CHECK(rig.audio.inspect().voices == 0);
  CHECK(rig.audio.inspect().trackBytes == 0);
  CHECK(rig.names(trackStarted).size() == rig.names(trackStopped).size());
}

TEST_CASE("random calls, with loads late and out of order, never start the wrong track, click, stick or leak") {
  const Files files = randomFiles();
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    CAPTURE(seed);
    Rig rig(randomBank(0), files, {.world = World::started, .block = 100, .seed = seed, .trackCacheBytes = 0});
    RandomGame game(rig, seed);
    Random random(seed, "world");
    const bool hearsLate = seed % 2 == 1;  // As a page does whose main thread is busy.
    for (int step = 1; step <= 400; ++step) {
      CAPTURE(step);
      if (random.below(3) == 0) game.makeACall();
      while (rig.world->unfinished() > 0 && random.below(8) > 0)
        rig.world->finish(random.below(rig.world->unfinished()));
      const std::size_t seen = rig.events.size();
      rig.runWithoutUpdate(static_cast<Frames>(1 + random.below(400)));
      if (!hearsLate || random.below(4) == 0) rig.audio.update();
      for (std::size_t index = seen; index < rig.events.size() && !hearsLate; ++index) {
        const Event& event = rig.events[index];
        const bool waitedOutDelay = contains(kMusic.at("jukebox"), event.track);
        if (event.type == trackStarted && event.track != "bridge" && !waitedOutDelay)
          CHECK(contains(game.allowed(), event.track));
      }
      if (step % 100 == 0) checkSettled(rig, game);
    }
    checkNothingIsLeft(rig, game);
    CHECK(largestStep(rig.left()) < 0.005);
    CHECK(largestStep(rig.right()) < 0.005);
  }
}

TEST_CASE("random calls with the engine replaced at any moment never stick or leak") {
  const Files files = randomFiles();
  for (std::uint64_t seed = 100; seed < 110; ++seed) {
    CAPTURE(seed);
    Rig rig(randomBank(0), files, {.world = World::started, .seed = seed, .trackCacheBytes = 0});
    RandomGame game(rig, seed);
    Random random(seed, "world");
    for (int step = 1; step <= 200; ++step) {
      CAPTURE(step);
      if (random.below(2) == 0) game.makeACall();
      if (random.below(15) == 0) rig.world->replaceEngine(kRate);
      if (random.below(2) == 0) rig.world->finishAll();
      rig.run(static_cast<Frames>(1 + random.below(800)));
      if (step % 25 == 0) checkSettled(rig, game);
    }
    checkNothingIsLeft(rig, game);
  }
}

TEST_CASE("offline, random calls give the same samples and events at every block size") {
  Files files = randomFiles();
  files["m1"] = wavOf(tone(300, 0.9, 9000, 11025));  // Resampled, and loud enough for the limiter.
  files["drums"] = wavOf(tone(70, 0.9, 4800, kRate));
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    const auto playWith = [&](Rig& rig) {
      RandomGame game(rig, seed);
      Random random(seed, "time");
      for (int step = 0; step < 120; ++step) {
        game.makeACall();
        rig.run(static_cast<Frames>(random.below(2500)));
      }
    };
    Rig reference(randomBank(0), files, {.block = 4096, .seed = seed});
    playWith(reference);
    for (const std::size_t block : {7U, 441U}) {
      Rig rig(randomBank(0), files, {.block = block, .seed = seed});
      playWith(rig);
      CHECK(std::ranges::equal(rig.left(), reference.left()));
      CHECK(rig.events == reference.events);
    }
  }
}

/// A load is known by its path, and by how often that has been asked for.
using BytesByLoad = std::map<std::pair<std::string, std::ptrdiff_t>, std::size_t>;

void deliverSome(Rig& rig, Random& random, BytesByLoad& bytesByLoad) {
  const Names loads = rig.world->loadsUnderWay();
  if (loads.empty()) return;
  const std::string& path = loads[random.below(loads.size())];
  std::size_t& bytes = bytesByLoad[{path, std::ranges::count(rig.world->loadedPaths, path)}];
  bytes += random.below(4000);
  if (bytes < rig.files[path].size() && std::ranges::count(loads, path) == 1) {
    rig.world->deliverStart(path, bytes);
  } else {
    rig.world->finishLoad(path);
  }
}

TEST_CASE("random calls, with files that arrive bit by bit, never click, stick or leak") {
  const Files files = randomFiles(7200, std::nullopt);
  for (std::uint64_t seed = 200; seed < 230; ++seed) {
    CAPTURE(seed);
    const bool replacesEngine = seed % 3 == 0;
    const int rate = seed % 2 == 0 ? kRate : 11025;
    Rig rig(randomBank(0), files,
            {.world = World::started, .rate = rate, .block = 100, .seed = seed, .trackCacheBytes = 0});
    RandomGame game(rig, seed);
    Random random(seed, "world");
    BytesByLoad bytesByLoad;
    for (int step = 1; step <= 400; ++step) {
      CAPTURE(step);
      if (random.below(8) == 0) game.makeACall();
      if (replacesEngine && random.below(60) == 0) rig.world->replaceEngine(rate);
      deliverSome(rig, random, bytesByLoad);
      if (random.below(3) > 0) rig.world->finishAll("*");
      rig.runWithoutUpdate(static_cast<Frames>(1 + random.below(600)));
      if (random.below(3) > 0) rig.audio.update();
      if (step % 100 == 0 && rate == kRate) checkSettled(rig, game);
    }
    game.changeScreen("victory");
    rig.runLive(ms(5000));
    checkNothingIsLeft(rig, game);
    if (!replacesEngine) CHECK(largestStep(rig.left()) < 0.005);
    if (!replacesEngine) CHECK(largestStep(rig.right()) < 0.005);
  }
}

}  // namespace
}  // namespace segue::test
