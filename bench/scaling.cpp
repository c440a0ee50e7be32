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
