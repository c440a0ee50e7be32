// A bank's mixes: volumes, curves, filters, the reverb, speed, and the pause.
#include <numeric>

#include "play/score.hpp"

namespace segue::test {
namespace {

constexpr double kHertz = 500;

Files mixFiles() {
  Files files = stageFiles();
  files["tone"] = wavOf(tone(kHertz, 0.25, kRate, kRate));
  files["high"] = wavOf(tone(3000, 0.25, kRate, kRate));
  files["clap"] = wavOf(noise("clap", ms(50)));
  return files;
}

std::string mixBank(const std::string& more) {
  return R"("buses": ["air"], "channels": {"air": {"bus": "air"}},
    "tracks": {"left": "left.wav", "right": "right.wav", "count": "count.wav", "tone": {"file": "tone", "bpm": 120}, "high": "high"},
    "sounds": {"clap": "clap", "tone": "tone"}, )" +
         more;
}

/// Of the last quarter of a second, after a second more.
ToneFit settledTone(Rig& rig, double hertz = kHertz) {
  rig.run(ms(1000));
  return fitTone(rig.left(rig.now() - ms(300), rig.now() - ms(50)), hertz / kRate);
}

double decibels(double gain) { return 20 * std::log10(gain); }

double rmsOf(Samples samples) {
  return std::sqrt(std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0) /
                   static_cast<double>(samples.size()));
}

TEST_CASE("for each bus and key the first entry that matches wins, and a volume is a factor beside the sliders") {
  Rig rig(
      mixBank(
          R"("mixes": [{"when": {"near": true}, "bus": "music", "volume": 0.5, "fadeMs": 100}, {"bus": "music", "volume": 0.25},
                               {"when": {"near": true}, "bus": "master", "volume": 0.5}, {"bus": "air", "volume": 0.8}])"),
      mixFiles());
  rig.audio.previewSettings({.musicVolume = 0.5F});
  rig.audio.playMusic("left");
  rig.audio.playMusic("right", {.channel = "air"});
  rig.run(ms(100));
  CHECK(rig.leftAt(0) == kLevel * 0.5F * 0.25F);
  rig.audio.setFacts({{"near", true}});
  rig.run(ms(500));
  CHECK(rig.leftAt(ms(150)) == about(kLevel * 0.5 * 0.375 * (1 - 0.5 / 6)));
  CHECK(rig.leftAt(ms(400)) == kLevel * 0.5F * 0.5F * 0.5F);
  CHECK(rig.rightAt(ms(400)) == about(kLevel * 0.8 * 0.5));
  const std::vector<MixView> view = rig.audio.inspect().buses[1].mix;
  REQUIRE(view.size() == 1);
  CHECK(view[0].key + " " + view[0].setBy + " " + view[0].when == "volume mixes[0] near=true");
  CHECK(view[0].value == 0.5F);
}

TEST_CASE("a curve is straight between its points, level beyond them, and at its first while the fact is absent") {
  const std::string curve = R"({"fact": "x", "curve": [[30, 0.5], [10, 1], [0, 0]]})";
  for (const std::string& bank :
       {mixBank(R"("mixes": [{"bus": "music", "volume": )" + curve + "}]"),
        R"("tracks": {"left": {"layers": [{"file": "left.wav", "gainDb": 0, "volume": )" + curve + "}]}}"}) {
    Rig rig(bank, mixFiles());
    rig.audio.playMusic("left");
    for (const auto& [fact, gain] :
         {std::pair<FactValue, double>{5, 0.5}, {20, 0.75}, {-3, 0}, {99, 0.5}, {10, 1}, {nullptr, 0.5}}) {
      rig.audio.setFacts({{"x", fact}});
      rig.run(ms(700));
      CHECK(rig.latest() == about(kLevel * gain));
    }
    CHECK(largestStep(rig.left(1)) < 3e-4);
  }
  Rig rig(R"("tracks": {"left": {"layers": [{"file": "left.wav", "gainDb": -6.0206, "volume": 0.5}]}})", mixFiles());
  rig.audio.playMusic("left");
  rig.run(100);
  CHECK(rig.leftAt(0) == about(kLevel / 4));
}

TEST_CASE("a filter is 3 dB down at its frequency, falls 12 dB an octave, and its curve is straight in octaves") {
  for (const auto& [key, hertz, expectedDb] : {std::tuple<std::string, std::string, double>{"lowpassHz", "500", -3},
                                               {"highpassHz", "500", -3},
                                               {"lowpassHz", "62.5", -36.3},
                                               {"lowpassHz", R"({"fact": "x", "curve": [[0, 125], [2, 2000]]})", -3}}) {
    for (const char* bus : {"music", "master"}) {
      std::string mixes = R"("mixes": [{"bus": ")";
      mixes.append(bus).append(R"(", ")").append(key).append(R"(": )").append(hertz).append("}]");
      Rig rig(mixBank(mixes), mixFiles());
      rig.audio.setFacts({{"x", 1}});
      rig.audio.playMusic("tone");
      CHECK(std::abs(decibels(settledTone(rig).amplitude / 0.25) - expectedDb) < 0.15);
    }
  }
}

TEST_CASE("each key sounds the same as a number, on a curve, on a bank's own bus and in the pause") {
  const auto play = [](const std::string& members, const std::string& channel = "") {
    Rig rig(mixBank(members), mixFiles());
    rig.audio.setFacts({{"x", 1}});
    rig.audio.playMusic("tone", {.channel = channel});
    if (members.starts_with(R"("pause")")) rig.audio.onGamePaused();
    rig.run(ms(500));
    CHECK(rig.problemText() == "");
    return std::vector(rig.left().begin(), rig.left().end());
  };
  const auto isNear = [](float one, float other) { return std::abs(one - other) < 1e-5F; };
  const auto mixOf = [](const std::string& bus, const std::string& member) {
    return R"("mixes": [{"bus": ")" + bus + "\", " + member + "}]";
  };
  for (const auto& [name, value, points] :
       {std::tuple<std::string, std::string, std::string>{"volume", "0.5", "[[0, 0], [2, 1]]"},
        {"lowpassHz", "400", "[[0, 100], [2, 1600]]"},
        {"highpassHz", "400", "[[0, 1600], [2, 100]]"},
        {"reverb", "0.25", "[[0, 0], [4, 1]]"},
        {"speed", "1.5", "[[0, 1], [2, 2]]"}}) {
    const std::string key = '"' + name + "\": ";
    INFO(key);
    const std::string member = key + value;
    const std::string onCurve = std::string(key).append(R"({"fact": "x", "curve": )").append(points).append("}");
    const auto wanted = play(mixOf("music", member));
    CHECK_FALSE(std::ranges::equal(wanted, play(R"("mixes": [])"), isNear));
    CHECK(std::ranges::equal(wanted, play(mixOf("music", onCurve)), isNear));
    CHECK(std::ranges::equal(wanted, play(mixOf("air", member), "air"), isNear));
    CHECK(std::ranges::equal(wanted, play(R"("pause": {"hold": false, )" + member + "}"), isNear));
  }
}

const std::string kEverything = R"("mixes": [
    {"when": {"on": true}, "bus": "music", "lowpassHz": 300, "highpassHz": 80, "reverb": 0.3, "volume": 0.7, "fadeMs": 0},
    {"when": {"on": true}, "bus": "soundEffects", "lowpassHz": 900, "reverb": 0.5, "speed": 1.7, "fadeMs": 130},
    {"when": {"slow": true}, "bus": "master", "speed": 0.6, "highpassHz": 200}], "reverbSeconds": 0.3)";

TEST_CASE("with no entry in force the samples pass untouched, before a mix and after it") {
  Rig rig(mixBank(kEverything), mixFiles());
  rig.audio.playMusic("count");
  rig.run(ms(500));
  CHECK(firstMiscount(rig, 0, ms(400), [](Frames frame) { return frame; }) == -1);
  rig.audio.setFacts({{"on", true}, {"slow", true}});
  rig.run(ms(777));
  rig.audio.setFacts({{"on", false}, {"slow", false}});
  rig.run(ms(2000));
  const Signal count = counting(ms(2000), kRate);
  for (const float sample : rig.left(rig.now() - ms(200)))
    REQUIRE(sample == count.left[static_cast<std::size_t>(countOf(sample))]);
  CHECK(rig.audio.inspect().buses[0].mix.empty());
}

TEST_CASE("facts that flicker make no click, and the samples do not depend on the block size") {
  const auto play = [](std::size_t block, bool withSounds) {
    auto rig = std::make_unique<Rig>(mixBank(kEverything),
                                     Files{{"tone", wavOf(tone(50, 0.25, kRate, kRate))}, {"clap", mixFiles()["clap"]}},
                                     RigOptions{.block = block});
    Random random(1, "facts");
    if (!withSounds) rig->audio.playMusic("tone");
    for (int step = 0; step < 120; ++step) {
      rig->audio.setFacts({{"on", random.below(2) == 0}, {"slow", random.below(2) == 0}});
      if (withSounds && random.below(6) == 0) rig->audio.playSound("clap");
      rig->run(static_cast<Frames>(1 + random.below(step % 10 == 0 ? 6000 : 200)));
    }
    return rig;
  };
  CHECK(largestStep(play(256, false)->left()) < 0.02);
  for (const bool withSounds : {false, true})
    CHECK(std::ranges::equal(play(7, withSounds)->left(), play(4096, withSounds)->left()));
}

TEST_CASE("the reverb's tail outlasts its sound, falls in reverbSeconds, obeys the sliders, and is silenced by mute") {
  const auto play = [](const Settings& settings) {
    auto rig = std::make_unique<Rig>(
        mixBank(R"("mixes": [{"bus": "soundEffects", "reverb": 0.5}], "reverbSeconds": 1)"), mixFiles());
    rig->audio.playSound("clap");
    rig->run(ms(200));
    rig->audio.previewSettings(settings);
    rig->run(ms(3000));
    return rig;
  };
  const auto full = play({});
  const double early = rmsOf(full->left(ms(300), ms(400)));
  CHECK(early > 1e-4);
  CHECK(decibels(rmsOf(full->left(ms(800), ms(900))) / early) == doctest::Approx(-30).epsilon(0.2));
  CHECK(!std::ranges::equal(full->left(ms(300), ms(400)), full->right(ms(300), ms(400))));
  CHECK(peakOf(full->left(ms(3000))) == 0);
  CHECK(rmsOf(play({.soundEffectsVolume = 0.25F})->left(ms(300), ms(400))) == about(early / 4));
  CHECK(rmsOf(play({.masterVolume = 0.5F})->left(ms(300), ms(400))) == about(early / 2));
  CHECK(rmsOf(play({.musicVolume = 0})->left(ms(300), ms(400))) == early);
  CHECK(peakOf(play({.muted = true})->left(ms(230))) == 0);
}

TEST_CASE("a tail follows the slider of the bus that sent it, and what is sent later has its own bus's") {
  // The clap's tail is in both sides. From 1.5 s on, there is only the tone and the room's answer to it.
  const auto play = [](float effectsVolume, std::size_t block = 256) {
    auto rig = std::make_unique<Rig>(mixBank(R"("mixes": [{"bus": "master", "reverb": 0.5}], "reverbSeconds": 0.5)"),
                                     mixFiles(), RigOptions{.block = block});
    rig->audio.playSound("clap");
    rig->run(ms(100));
    rig->audio.previewSettings({.soundEffectsVolume = effectsVolume});
    rig->run(ms(200));
    rig->audio.playMusic("tone");
    rig->run(ms(1500));
    return rig;
  };
  const auto full = play(1);
  for (const float volume : {0.25F, 0.0F}) {
    const auto turnedDown = play(volume);
    CHECK(rmsOf(turnedDown->left(ms(130), ms(290))) == about(volume * rmsOf(full->left(ms(130), ms(290)))));
    CHECK(rmsOf(turnedDown->left(ms(1500))) == about(rmsOf(full->left(ms(1500)))));
    CHECK(std::ranges::equal(turnedDown->left(), play(volume, 7)->left()));
  }
  CHECK(peakOf(play(0)->left(ms(130), ms(290))) == 0);
}

TEST_CASE("speed changes the pitch of music and sounds cleanly, and what is pushed too high is not heard") {
  for (const double speed : {0.25, 0.8, 1.3, 4.0}) {
    CAPTURE(speed);
    const std::string bank = mixBank(R"("mixes": [{"bus": "master", "speed": )" + std::to_string(speed) + "}]");
    Rig music(bank, mixFiles());
    music.audio.playMusic("tone");
    const ToneFit fit = settledTone(music, kHertz * speed);
    CHECK(fit.amplitude == doctest::Approx(0.25).epsilon(0.002));
    CHECK(fit.residueDb < -80);
    Rig sound(bank, mixFiles());
    sound.audio.playSound("tone", {.loop = true});
    CHECK(settledTone(sound, kHertz * speed).residueDb < -70);
  }
  Rig rig(mixBank(R"("mixes": [{"bus": "music", "speed": 2}])"), mixFiles());
  rig.audio.playMusic("high");
  rig.run(ms(400));
  CHECK(decibels(peakOf(rig.left(ms(100))) / 0.25) < -70);
}

TEST_CASE("grids, events and waits follow the speed, even if it changes while they wait") {
  Rig rig(mixBank(R"("mixes": [{"when": {"slow": true}, "bus": "music", "speed": 0.5, "fadeMs": 0}])"), mixFiles());
  rig.audio.playMusic("tone");
  rig.run(1000);
  rig.audio.playSound("clap", {.at = At::beat});
  rig.audio.playMusic("left", {.transition = {.at = At::end, .fadeMs = 0, .delayMs = 100}});
  rig.audio.setFacts({{"slow", true}});
  rig.run(18000);
  CHECK(rig.frames(beat) == FrameList{0, 7000});
  CHECK(rig.frames(soundStarted) == FrameList{7000});
  CHECK(rig.frames(trackStarted) == FrameList{0, 15000 + 2 * ms(100)});
}

TEST_CASE("a pause that does not hold muffles the song, which plays on through it and through a screen change") {
  Rig rig(mixBank(R"("pause": {"hold": false, "lowpassHz": 500, "volume": 0.5}, "rules": [{"play": "tone"}])"),
          mixFiles());
  rig.audio.onScreenChanged("level");
  rig.audio.playMusic("right", {.channel = "air"});
  rig.run(ms(100));
  rig.audio.onGamePaused();
  CHECK(decibels(settledTone(rig).amplitude / 0.25) == doctest::Approx(-9.03).epsilon(0.01));
  CHECK(rig.audio.nowPlaying().track == "tone");
  CHECK(rig.audio.inspect().buses[1].mix.at(0).setBy == "pause");
  CHECK(rig.names(trackHeld) == Names{"right"});
  rig.audio.onScreenChanged("next");
  CHECK(settledTone(rig).amplitude == about(0.25));
  CHECK(std::ranges::count(rig.names(trackStarted), "tone") == 1);
  CHECK(rig.problemText() == "");
}

TEST_CASE("once the last sound has ended, a meter still falls and a glide still arrives") {
  Rig rig(mixBank(R"("mixes": [{"when": {"far": true}, "bus": "air", "volume": 0.5, "fadeMs": 3000}])"), mixFiles());
  rig.audio.playSound("clap");
  rig.run(ms(2000));
  CHECK(rig.audio.inspect().buses[0].peak == 0);
  rig.audio.playSound("clap");
  rig.run(ms(10));
  rig.audio.setFacts({{"far", true}});
  rig.run(ms(3100));
  CHECK(rig.audio.inspect().buses[3].mix.at(0).value == 0.5F);
}

TEST_CASE("a fragment's mix and a reload take effect while the music plays") {
  Rig rig(mixBank(R"("mixes": [])"), mixFiles());
  rig.audio.playMusic("tone");
  rig.run(ms(100));
  rig.audio.define(R"({"mixes": [{"bus": "music", "speed": 2}]})");
  CHECK(settledTone(rig, 2 * kHertz).amplitude == doctest::Approx(0.25).epsilon(0.002));
  rig.writeBank(mixBank(R"("mixes": [{"bus": "music", "volume": 0.5}])"));
  rig.audio.reload();
  CHECK(settledTone(rig, 2 * kHertz).amplitude == doctest::Approx(0.125).epsilon(0.002));
  CHECK(rig.names(trackStarted) == Names{"tone"});
}

TEST_CASE("a mix's mistakes are reported") {
  for (const auto& [members, cause] : std::initializer_list<std::pair<std::string, std::string>>{
           {R"("mixes": [{"bus": "musik", "volume": 1}])", R"(mixes[0].bus: unknown bus "musik")"},
           {R"("mixes": [{"volume": 1}])", R"("bus" is missing)"},
           {R"("mixes": [{"bus": "air"}])", "it sets nothing"},
           {R"("mixes": [{"bus": "air", "speed": 9}])", "from 0.25 to 4"},
           {R"("mixes": [{"bus": "air", "volume": {"fact": "x", "curve": [[0, 0,5]]}}])", "decimal commas"},
           {R"("mixes": [{"bus": "air", "volume": {"fact": "screen", "curve": [[0, 1]]}}])", "is not a number"},
           {R"("pause": {"lowpassHz": 600})", R"(add "hold": false)"}}) {
    Rig rig(mixBank(members), mixFiles());
    rig.audio.onScreenChanged("level");
    rig.audio.update();
    INFO(rig.problemText());
    CHECK(has(rig.problemText(), cause));
  }
}

}  // namespace
}  // namespace segue::test
