#include "large_bank.hpp"
#include "measure.hpp"
#include "rows.hpp"
#include "voice_mixer.hpp"

namespace segue::bench {
namespace {

/// Times the work that `prepare` gives for `size`, and for ten times that.
void compare(const std::string& name, int size, int rounds, const std::function<Work(int)>& prepare) {
  const std::vector<double> seconds = bestOf(rounds, {prepare(size), prepare(10 * size)});
  report(name + ".small", seconds[0]);
  report(name + ".large", seconds[1]);
}

Work loadBank(int rules, int tracks) {
  return [options = largeBankOptions(rules, tracks, {})] { openOffline(options, kRate).update(); };
}

/// Lets a game make mistakes. The result gives the number of problems since it was last called.
std::function<int()> countProblems(Options& options) {
  const auto count = std::make_shared<int>();
  options.onProblem = [count](const Problem& /*problem*/) { ++*count; };
  return [count] { return std::exchange(*count, 0); };
}

Work defineOneByOne(int count) {
  return [count, options = largeBankOptions(10, 10, wavOf(noise(4800)))] {
    AudioService audio = openOffline(options, kRate);
    audio.onScreenChanged("level", {{"health", 1}, {"zone", 1}});
    for (int index = 0; index < count; ++index) {
      const std::string name = "\"mod" + std::to_string(index) + '"';
      std::string json = R"({"tracks": {)" + name;
      json.append(R"(: "song"}, "rules": [{"when": {"screen": )").append(name).append(R"(}, "play": )").append(name);
      audio.define(json + "}]}");
    }
  };
}

Work loadMisspeltNames(int count) {
  const std::string tracks = listOf(count, [](const std::string& i) { return R"("track)" + i + R"(": "song")"; });
  const std::string rules = listOf(count, [](const std::string& i) { return R"({"play": "trak)" + i + "\"}"; });
  Options options = optionsFor(R"("tracks": {)" + tracks + R"(}, "rules": [)" + rules + "]");
  const auto problems = countProblems(options);
  return [options, problems] {
    openOffline(options, kRate).update();
    require(problems() >= 100, "the names are reported");
  };
}

Work playMissingFiles(int count) {
  const std::string tracks = listOf(count, [](const std::string& i) { return "\"t" + i + R"(": "gone)" + i + '"'; });
  const std::string names = listOf(count, [](const std::string& i) { return "\"t" + i + '"'; });
  Options options = optionsFor(R"("tracks": {)" + tracks + R"(}, "playlists": {"list": [)" + names + "]}");
  const auto problems = countProblems(options);
  return [options, problems] {
    AudioService audio = openOffline(options, kRate);
    audio.playMusic("list");
    audio.update();
    require(problems() >= 500, "the files are reported");
  };
}

/// With a cache that is always over its budget.
Work preloadSounds(int count) {
  Files files;
  std::vector<std::string> names;
  for (int index = 0; index < count; ++index) files[names.emplace_back(std::to_string(index))] = wavOf(noise(480));
  const std::string sounds = listOf(count, [](const std::string& i) { return '"' + i + "\": \"" + i + '"'; });
  Options options = optionsFor(R"("soundDefaults": {"load": "onDemand"}, "sounds": {)" + sounds + "}", files);
  options.trackCacheBytes = 1;
  return [count, names, options] {
    AudioService audio = openOffline(options, kRate);
    audio.preload(names);
    require(audio.loading().filesDone == count, "they load");
  };
}

/// A hundred changes of one fact, against ten rules.
Work setFactsAmong(int count) {
  const auto audio = std::make_shared<AudioService>(openOffline(largeBankOptions(10, 10, wavOf(noise(4800))), kRate));
  Facts held{{"health", 1}};
  for (int index = 0; index < count; ++index) held["fact" + std::to_string(index)] = index;
  audio->onScreenChanged("level", held);
  return [audio] {
    for (int i = 1; i <= 100; ++i) audio->setFacts({{"zone", -i}});
  };
}

}  // namespace

void scaling() {
  const Bytes shortSong = wavOf(noise(4800));
  compare("voices", 25, 40, [](int voices) -> Work {
    return [voices, mixer = std::shared_ptr(segueMixer(crowdOf(voices)))] { mixBlocks(*mixer, voices, 32); };
  });
  compare("loadRules", 1000, 7, [](int rules) { return loadBank(rules, 10); });
  compare("matchRules", 1000, 20, [&](int rules) -> Work {
    const auto audio = std::make_shared<AudioService>(openOffline(largeBankOptions(rules, 10, shortSong), kRate));
    audio->onScreenChanged("level", {{"health", 1}});
    return [audio] {
      for (int i = 1; i <= 100; ++i) audio->setFacts({{"zone", -i}});
    };
  });
  compare("heldFacts", 1000, 20, setFactsAmong);
  compare("define", 300, 5, defineOneByOne);
  compare("misspeltNames", 100, 5, loadMisspeltNames);
  compare("missingFiles", 500, 5, playMissingFiles);
  compare("preloads", 300, 5, preloadSounds);
  compare("loadTracks", 1000, 7, [](int tracks) { return loadBank(10, tracks); });
  compare("playTracks", 200, 3, [&](int tracks) -> Work {
    return [tracks, options = largeBankOptions(10, tracks, shortSong)] {
      AudioService audio = openOffline(options, kRate);
      for (int i = 0; i < tracks; ++i) {
        audio.playMusic("track" + std::to_string(i), {.transition = {.fadeMs = 10}});
        renderSeconds(audio, 0.05);
      }
    };
  });

  std::map<int, double> heapAfter;
  const Options options = largeBankOptions(1, 1, encodedFile("stem0.ogg"));
  compare("length", 60, 3, [&](int seconds) -> Work {
    return [&, seconds] {
      const double before = heapBytes();
      AudioService audio = openOffline(options, kRate);
      audio.playMusic("track0");
      for (int i = 0; i < seconds; ++i) renderSeconds(audio, 1);
      heapAfter[seconds] = heapBytes() - before;
    };
  });
  report("heap.small", heapAfter[60]);
  report("heap.large", heapAfter[600]);
}

}  // namespace segue::bench
