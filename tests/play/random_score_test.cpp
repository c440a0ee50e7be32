// Seeded random play of a bank that has every key of the score and the mix, through every call that goes with them.
#include <numbers>
#include <set>

#include "play/score.hpp"

namespace segue::test {
namespace {

constexpr const char* kScoreBank = R"("buses": ["air"], "reverbSeconds": 0.2,
  "tracks": {
    "a": {"file": "a", "bpm": 240, "entry": "0.5 beats", "exit": "1 bar", "markers": {"turn": "2 beats"},
          "layers": [{"file": "b", "when": {"fight": true}, "at": "beat", "fadeMs": 40, "gainDb": -6},
                     {"file": "a", "volume": {"fact": "x", "curve": [[0, 0], [1, 0.5]]}, "at": "marker"}]},
    "b": {"file": "b", "bpm": 200, "firstBeat": 100, "entry": 1500, "exit": 9000, "markers": {"turn": 5000}},
    "song": {"intro": "short", "file": "a", "bpm": 180, "layers": [{"intro": "short", "file": "b", "gainDb": -9}]},
    "outro": {"file": "long", "bpm": 240, "loop": {"start": "0.25s", "end": "1 bar"}, "exit": "5 beats"},
    "other": {"file": "other", "bpm": 200, "entry": 700, "exit": "0.9s"}, "short": "short", "long": "long", "gone": "gone"},
  "playlists": {
    "suite": {"tracks": ["a", {"play": "pair", "repeat": 2}, "outro"], "order": "sequence", "advance": true},
    "pair": {"tracks": ["b", "gone", "other"], "advance": true},
    "wilds": {"tracks": [{"play": "long", "weight": 3}, "song", "b"], "order": "random", "avoidLast": 2, "advance": true,
              "gapMs": [50, 400], "remember": true},
    "radio": {"tracks": ["long", "other", "song"], "advance": true, "crossfadeMs": 200}},
  "groups": {"few": {"maxVoices": 2, "steal": "quietest"}},
  "sounds": {"hit": {"file": "short", "at": "beat", "entry": 300, "group": "few", "range": [1, 5], "volume": 0.3},
             "line": {"file": "short", "duckDb": {"music": 6, "air": 3}, "steal": "none", "maxVoices": 1, "volume": 0.3}},
  "rules": [{"when": {"screen": "end"}, "stop": true}, {"when": {"fight": true, "screen": "b"}, "play": "a", "sound": "hit"},
            {"when": {"screen": "a"}, "play": "a"}, {"when": {"screen": "b"}, "play": "b"}, {"when": {"screen": "outro"}, "play": "outro"},
            {"when": {"screen": "suite"}, "play": "suite"}, {"when": {"screen": "wilds"}, "play": "wilds"}],
  "transitions": [{"from": "outro", "at": "end"}, {"from": "a", "to": "b", "enter": "samePosition", "fadeMs": 100},
                  {"from": "b", "to": "a", "at": "marker", "enter": "turn", "curve": "linear", "fadeMs": 60},
                  {"to": "suite", "at": "bar", "via": "other"}, {"from": ["a", "b"], "at": "end"}, {"at": "beat"}],
  "channels": {"air": {"bus": "air", "rules": [{"when": {"screen": "end"}, "stop": true}, {"when": {"fight": true}, "play": "radio"}]}},
  "mixes": [{"when": {"wet": true}, "bus": "music", "lowpassHz": 900, "reverb": 0.2, "fadeMs": 50},
            {"when": {"wet": true}, "bus": "air", "highpassHz": 20, "volume": {"fact": "x", "curve": [[0, 1], [1, 0.2]]}},
            {"when": {"slow": true}, "bus": "master", "speed": {"fact": "x", "curve": [[0, 0.5], [1, 1.5]]}}],)";

std::string bankWithPause(bool holds) {
  return std::string(kScoreBank) +
         (holds ? R"("pause": {"play": "song", "volume": 0.7})" : R"("pause": {"hold": false, "lowpassHz": 600})");
}

/// Slow swells that begin and end in silence, so that a click shows as a step.
Files swells() {
  Files files;
  for (const auto& [name, frames, rate] : {std::tuple<std::string, Frames, int>{"a", 12000, kRate},
                                           {"b", 12000, kRate},
                                           {"short", 5000, kRate},
                                           {"long", 14000, kRate},
                                           {"other", 13000, 11025}}) {
    const double step = std::numbers::pi / static_cast<double>(frames);
    Signal swell = signalOf(
        frames, rate, [step](Frames frame) { return 0.1 * std::pow(std::sin(step * static_cast<double>(frame)), 2); });
    // The loop of "outro" is level, so that its seam has no step.
    if (name == "long")
      swell = signalOf(frames, rate, [](Frames frame) {
        return 0.1 * std::min<double>({1, static_cast<double>(frame) / 900, static_cast<double>(14000 - frame) / 900});
      });
    files[name] = wavOf(swell);
  }
  return files;
}

class RandomScoreGame {
 public:
  RandomScoreGame(Rig& rig, std::uint64_t seed) : rig_(rig), random_(seed, "game") {}

  void makeACall() {
    AudioService& audio = rig_.audio;
    const std::string channel = oneOf({"", "", "air"});
    const auto at = static_cast<At>(random_.below(5));
    switch (random_.below(16)) {
      case 0:
      case 1:
      case 2:
        return audio.onScreenChanged(oneOf({"a", "b", "outro", "suite", "wilds", "shop", "end"}));
      case 3:
      case 4:
        return audio.setFacts({{"fight", flip()}, {"wet", flip()}, {"slow", flip()}, {"x", random_.between(0, 1)}});
      case 5:
        return audio.playMusic(oneOf({"a", "b", "outro", "song", "radio", "pair"}),
                               {.once = flip(), .transition = {.at = at}, .channel = channel});
      case 6:
        return audio.playMusic(oneOf({"a", "song", "wilds"}),
                               {.channel = channel, .startAt = random_.between(0, 1.4F)});
      case 7:
        return audio.seek(random_.between(0, 1.1F), channel);
      case 8:
        return flip() ? audio.skip({}, channel) : audio.releaseMusic({}, channel);
      case 9:
        state_ = audio.saveState();
        return;
      case 10:
        return audio.restoreState(state_.empty() ? audio.saveState() : state_);
      case 11:
        return played(audio.playSound("hit", {.at = at, .position = somewhere()}));
      case 12:
        return played(
            audio.playSound(oneOf({"hit", "line"}), {.atBeat = random_.between(0, 6), .loop = random_.below(5) == 0}));
      case 13:
        latest_.setPosition(somewhere());
        return flip() ? audio.setListener(somewhere()) : audio.stopSounds(30);
      default:
        return random_.below(3) == 0 ? audio.onGamePaused() : audio.onGameResumed();
    }
  }

  /// Asks for a song, which must come, and then for silence, which must leave nothing behind.
  void checkEnding() {
    for (const char* channel : {"", "air"}) rig_.audio.releaseMusic({}, channel);
    rig_.audio.stopSounds();
    rig_.audio.onScreenChanged("outro");
    rig_.runLive(ms(4500));
    CHECK(rig_.audio.nowPlaying().track == "outro");
    rig_.audio.onScreenChanged("end");
    rig_.runLive(ms(3500));
    CHECK(peakOf(rig_.left(rig_.now() - ms(100))) == 0);
    CHECK(rig_.audio.inspect().tracks.empty());
    CHECK(rig_.audio.inspect().stingers.empty());
    CHECK(rig_.audio.inspect().trackBytes == 0);
    CHECK(rig_.names(trackStarted).size() == rig_.names(trackStopped).size());
    for (const std::uint32_t id : soundIds_) {
      CHECK(std::ranges::count_if(
                rig_.events, [id](const Event& event) { return event.type == soundFinished && event.id == id; }) == 1);
    }
  }

 private:
  bool flip() { return random_.below(2) == 0; }
  const char* oneOf(std::initializer_list<const char*> names) { return names.begin()[random_.below(names.size())]; }
  Position somewhere() { return {random_.between(-4, 4), random_.between(-4, 4)}; }
  void played(const SoundHandle& sound) { soundIds_.insert((latest_ = sound).id()); }

  Rig& rig_;
  Random random_;
  std::string state_;
  SoundHandle latest_;
  std::set<std::uint32_t> soundIds_;
};

Frames firstDifference(const Rig& one, const Rig& other, float tolerance) {
  const auto isSame = [tolerance](float first, float second) { return std::abs(first - second) <= tolerance; };
  const auto place = std::ranges::mismatch(one.left(), other.left(), isSame).in1;
  return place == one.left().end() ? -1 : place - one.left().begin();
}

TEST_CASE("a random score and mix give the same samples at every block size, and with reports 100 ms late") {
  const Files files = swells();
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    const auto play = [&](RigOptions options) {
      options.seed = seed;
      auto rig = std::make_unique<Rig>(bankWithPause(seed % 2 == 0), files, options);
      RandomScoreGame game(*rig, seed);
      Random random(seed, "time");
      for (int step = 0; step < 40; ++step) {
        game.makeACall();
        // A call is made on what the director knows, so it is told everything just before each.
        if (rig->world != nullptr) rig->world->delayReports(ms(100));
        rig->runLive(static_cast<Frames>(1 + random.below(step % 3 == 0 ? 800 : 9000)));
        if (rig->world != nullptr) rig->world->delayReports(0);
        rig->audio.update();
        if (rig->world != nullptr) rig->world->finishAll();
      }
      return rig;
    };
    const auto reference = play({.block = 4096});
    const auto small = play({.block = 61});
    CHECK(firstDifference(*reference, *small, 0) == -1);
    CHECK(small->events == reference->events);
    CHECK(firstDifference(*reference, *play({.world = World::started, .block = 100}), 1e-5F) == -1);
  }
}

TEST_CASE(
    "a random score and mix, with loads and reports late, files in parts and engines lost, never click, stick or "
    "leak") {
  const Files files = swells();
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    CAPTURE(seed);
    const bool losesEngines = seed % 3 == 0;
    Rig rig(bankWithPause(seed % 2 == 0), files, {.world = World::started, .seed = seed, .trackCacheBytes = 0});
    RandomScoreGame game(rig, seed);
    Random random(seed, "world");
    std::set<std::pair<std::string, std::ptrdiff_t>> begun;
    for (int step = 0; step < 200; ++step) {
      if (random.below(2) == 0) game.makeACall();
      if (random.below(60) == 0) rig.audio.reload();
      if (losesEngines && random.below(40) == 0) rig.world->replaceEngine(kRate);
      rig.world->delayReports(static_cast<Frames>(random.below(ms(200))));
      for (const std::string& path : rig.world->loadsUnderWay()) {
        const bool isNew = begun.emplace(path, std::ranges::count(rig.world->loadedPaths, path)).second;
        if (isNew && files.contains(path) && std::ranges::count(rig.world->loadsUnderWay(), path) == 1)
          rig.world->deliverStart(path, rig.files[path].size() * 3 / 4);
      }
      rig.world->finishAll(random.below(3) == 0 ? "-" : "*");
      rig.run(static_cast<Frames>(1 + random.below(1500)));
    }
    game.checkEnding();
    if (!losesEngines) CHECK(largestStep(rig.left()) < 0.01);
  }
}

}  // namespace
}  // namespace segue::test
