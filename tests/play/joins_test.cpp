// One recording, cut into files that are played one after another, through the resampler.
#include <algorithm>
#include <cmath>

#include "play/score.hpp"

namespace segue::test {
namespace {

constexpr Frames kLength = 30000;

/// The largest difference between what `start` makes the bank play, and the whole recording as one file.
double differenceFromOneFile(const Signal& whole, const std::string& bank, Files files, RigOptions options,
                             const std::function<void(Rig&)>& start) {
  Rig oneFile(R"("tracks": {"whole": "whole"})", {{"whole", wavOf(whole)}}, {.rate = options.rate});
  Rig parts(bank, std::move(files), options);
  const Frames frames = kLength * options.rate / whole.rate - 200;
  oneFile.audio.playMusic("whole");
  start(parts);
  for (Rig* rig : {&oneFile, &parts}) rig->runLive(frames + kRenderDelayFrames - rig->now());
  CHECK(parts.problemText().empty());
  CHECK(peakOf(parts.left()) > 0.4);
  double difference = 0;
  for (Frames frame = 0; frame < frames; ++frame) {
    difference = std::max({difference, double{std::abs(parts.leftAt(frame) - oneFile.leftAt(frame))},
                           double{std::abs(parts.rightAt(frame) - oneFile.rightAt(frame))}});
  }
  return difference;
}

TEST_CASE("files that a bridge, a playlist or a cut at the end joins give the samples of one file") {
  for (const auto& [fileRate, outputRate] :
       {std::pair(44100, 48000), std::pair(96000, 44100), std::pair(8000, 22050)}) {
    const Signal whole = tone(fileRate / 9.0, 0.5, kLength, fileRate);
    const Files files{{"a", wavOf(partOf(whole, 0, 12345))},
                      {"b", wavOf(partOf(whole, 12345, kLength))},
                      {"b1", wavOf(partOf(whole, 12345, 12801))},
                      {"b2", wavOf(partOf(whole, 12801, kLength))}};
    const std::string bank = R"("tracks": {"a": "a", "b": "b", "b1": "b1", "b2": "b2"},
        "playlists": {"list": {"tracks": ["a", "b1", "b2"], "order": "sequence", "advance": true}})";
    for (const RigOptions options : {RigOptions{.rate = outputRate, .block = 7},
                                     RigOptions{.world = World::started, .rate = outputRate, .block = 512}}) {
      CAPTURE(whole.rate);
      CAPTURE(options.block);
      const auto difference = [&](const auto& start) {
        return differenceFromOneFile(whole, bank, files, options, start);
      };
      CHECK(difference([](Rig& rig) { rig.audio.playMusic("b", {.transition = {.via = "a"}}); }) == 0);
      CHECK(difference([](Rig& rig) { rig.audio.playMusic("list"); }) == 0);
      CHECK(difference([](Rig& rig) {
              rig.audio.playMusic("a");
              rig.runLive(1000);
              rig.audio.playMusic("b", {.transition = {.at = At::end, .fadeMs = 0}});
            }) == 0);
    }
  }
}

TEST_CASE("they do when the two tracks differ in their stems, their gains, and in being mono or stereo") {
  const Signal whole = tone(5000, 0.5, kLength, 44100);
  const auto share = [&](float scale, bool isStereo) {
    Signal part = partOf(whole, 12345, kLength);
    for (float& sample : part.left) sample *= scale;
    if (isStereo) part.right = part.left;
    return wavOf(part);
  };
  const std::string bank = R"("tracks": {"a": "a", "b": {"gainDb": -6.0206, "layers": [
      {"file": "unheard", "when": {"never": true}}, {"file": "low"}, {"file": "high"}]}})";
  const Files files{{"a", wavOf(partOf(whole, 0, 12345))},
                    {"unheard", share(1, false)},
                    {"low", share(1.5F, true)},
                    {"high", share(0.5F, false)}};
  CHECK(differenceFromOneFile(whole, bank, files, {.rate = 48000},
                              [](Rig& rig) { rig.audio.playMusic("b", {.transition = {.via = "a"}}); }) < 1e-6);
}

TEST_CASE("a cut that is taken back at the last moment leaves the loop as it was") {
  const Files files{{"a", wavOf(tone(441, 0.5, 4400, 44100))}, {"b", wavOf(constant(0, 4400, 44100))}};
  const std::string bank = R"("tracks": {"a": "a", "b": "b"})";
  Rig plain(bank, files, {.rate = 48000});
  Rig tempted(bank, files, {.rate = 48000});
  for (Rig* rig : {&plain, &tempted}) {
    rig->audio.playMusic("a");
    rig->run(4000);
    if (rig == &tempted) rig->audio.playMusic("b", {.transition = {.at = At::end, .fadeMs = 0}});
    rig->run(750);
    rig->audio.playMusic("a");
    rig->run(2000);
  }
  CHECK(std::ranges::equal(plain.left(), tempted.left()));
}

TEST_CASE("tracks that are shorter than a step of the resampler play, and stay within their files") {
  Rig rig(R"("tracks": {"a": "a", "b": "b"}, "playlists": {"list": {"tracks": ["a", "b"], "advance": true}})",
          {{"a", wavOf(constant(kLevel, 1, 192000))}, {"b", wavOf(constant(kLevel, 30, 192000))}});
  rig.audio.playMusic("list");
  rig.run(300);
  CHECK(std::ranges::min(rig.left()) == about(kLevel));
  CHECK(peakOf(rig.left()) == about(kLevel));
}

}  // namespace
}  // namespace segue::test
