// Sounds that duck buses, share a group, loop by the call's choice, or have a position.
#include "play/score.hpp"

namespace segue::test {
namespace {

Files voiceFiles() {
  Files files = stageFiles();
  files["hum"] = wavOf(constant(0.125F, ms(1000), kRate));
  files["quiet"] = wavOf(constant(0, ms(500), kRate));
  return files;
}

TEST_CASE("a sound ducks each bus that it names, by that bus's depth") {
  Rig rig(
      R"("buses": ["air"], "channels": {"air": {"bus": "air"}}, "tracks": {"left": "left.wav", "right": "right.wav"},
             "sounds": {"line": {"file": "quiet", "duckDb": {"music": 12.0412, "air": -6.0206}}})",
      voiceFiles());
  rig.audio.playMusic("left");
  rig.audio.playMusic("right", {.channel = "air"});
  rig.audio.playSound("line");
  rig.run(ms(900));
  CHECK(rig.leftAt(ms(400)) == about(kLevel / 4));
  CHECK(rig.rightAt(ms(400)) == about(kLevel / 2));
  CHECK(rig.rightAt(ms(800)) == kLevel);
}

TEST_CASE("a line on a bus of its own ducks the other effects") {
  Rig rig(R"("buses": ["voice"],
             "sounds": {"hum": "hum", "line": {"file": "quiet", "bus": "voice", "duckDb": {"soundEffects": 6.0206}}})",
          voiceFiles());
  rig.audio.playSound("hum");
  rig.audio.playSound("line");
  rig.run(ms(900));
  CHECK(rig.leftAt(ms(400)) == about(0.125 / 2));
  CHECK(rig.leftAt(ms(800)) == 0.125F);
}

TEST_CASE("the quietest sound may be so by its distance") {
  Rig rig(R"("sounds": {"fire": {"file": "hum", "maxVoices": 2, "steal": "quietest", "range": [0, 100]}})",
          voiceFiles());
  const SoundHandle near = rig.audio.playSound("fire", {.volume = 0.5F, .position = Position{0, 0}});
  const SoundHandle far = rig.audio.playSound("fire", {.position = Position{0, 0}});
  far.setPosition({0, 90});
  rig.audio.playSound("fire");
  rig.run(ms(100));
  CHECK(near.playing());
  CHECK(rig.latest() == about(0.125 * 1.5));
}

TEST_CASE("the sounds of a group share its voices, and it steals the oldest, the quietest or none") {
  for (const auto& [steal, volumesLeft, loser] :
       {std::tuple<std::string, double, std::size_t>{"oldest", 1 + 2, 0}, {"quietest", 4 + 2, 1}, {"none", 4 + 1, 2}}) {
    Rig rig(R"("soundDefaults": {"group": "weapon"}, "sounds": {"gun": "hum", "bow": "hum"},
               "groups": {"weapon": {"maxVoices": 2, "steal": ")" +
                steal + R"("}})",
            voiceFiles());
    const std::vector handles{rig.audio.playSound("gun", {.volume = 4}), rig.audio.playSound("bow", {.volume = 1}),
                              rig.audio.playSound("gun", {.volume = 2})};
    rig.run(ms(100));
    CHECK(rig.latest() == about(0.125 * volumesLeft));
    CHECK(!handles[loser].playing());
    const Event& end = *std::ranges::find(rig.events, soundFinished, &Event::type);
    CHECK(end.id == handles[loser].id());
    CHECK(end.reason == (steal == "none" ? FinishReason::dropped : FinishReason::stolen));
  }
}

TEST_CASE("a group may allow more than a sound's default, and a sound's own limit holds within it") {
  Rig rig(R"("groups": {"many": 12}, "sounds": {"free": {"file": "quiet", "group": "many"},
             "solo": {"file": "quiet", "group": "many", "maxVoices": 1, "steal": "none"}, "stray": {"file": "quiet", "group": "mani"}})",
          voiceFiles());
  for (int count = 0; count < 10; ++count) rig.audio.playSound("free");
  for (int count = 0; count < 3; ++count) rig.audio.playSound("solo");
  rig.run(ms(100));
  CHECK(rig.audio.inspect().voices == 11);
  CHECK(has(rig.problemText(), R"(unknown group "mani"; did you mean "many"?)"));
}

TEST_CASE("a call makes a sound loop, or play once") {
  Score score{{"file", 1500}};
  score.lay("file", 0).lay("file", 1500).lay("file", 3000).lay("file", 0);
  score.check(R"("sounds": {"shot": "file", "engine": {"file": "file", "loop": true}})", 4500, [](Rig& rig) {
    rig.audio.playSound("shot", {.loop = true});
    rig.audio.playSound("engine", {.loop = false});
  });
}

TEST_CASE("a sound is full within its near range, silent beyond its far one, and pans towards its side") {
  Rig rig(R"("sounds": {"fire": {"file": "hum", "loop": true, "range": [100, 500]}})", voiceFiles());
  rig.audio.setListener({1000, 50});
  const SoundHandle fire = rig.audio.playSound("fire", {.position = Position{700, 50}});
  const auto checkGains = [&](double left, double right) {
    rig.run(ms(50));
    CHECK(rig.leftAt(rig.now() - ms(10)) == about(0.125 * left));
    CHECK(rig.rightAt(rig.now() - ms(10)) == about(0.125 * right));
  };
  checkGains(0.5, 0);
  CHECK(rig.leftAt(0) == 0.0625F);
  fire.setPosition({1000, -50});
  checkGains(1, 1);
  fire.setPosition({1050, 50});
  checkGains(0.5, 1);
  rig.audio.setListener({1050 - 120, 50 + 160});
  checkGains(0.75 * 0.4, 0.75);
  rig.audio.setListener({NAN, 0});
  checkGains(0.75 * 0.4, 0.75);
  rig.audio.setListener({0, 0});
  checkGains(0, 0);
  CHECK(fire.playing());
  CHECK(largestStep(rig.left(1)) < 1e-3);
  CHECK(has(rig.problemText(), "a position was not finite"));
}

}  // namespace
}  // namespace segue::test
