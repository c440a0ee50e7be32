// What is saved, and what the game is told, when the store is slow or another program uses it too.
#include "play/stage.hpp"

namespace segue::test {
namespace {

TEST_CASE("a preview is heard but not saved, apply saves only what changed, and revert goes back") {
  Rig rig(stageBank(), stageFiles(), {World::started});
  rig.audio.onScreenChanged("left");
  rig.world->finishAll();
  rig.world->stored = R"({"language": "fr", "masterVolume": 0.3})";  // Another process saves meanwhile.
  rig.audio.previewSettings({.musicVolume = 0.5F});
  rig.run(ms(50));
  CHECK(rig.latest() == kLevel / 2);
  rig.audio.revertSettings();
  rig.run(ms(50));
  CHECK(rig.latest() == kLevel);
  CHECK_FALSE(has(*rig.world->stored, "musicVolume"));

  rig.audio.applySettings({.musicVolume = 0.25F});
  rig.audio.revertSettings();
  rig.run(ms(50));
  CHECK(rig.latest() == kLevel / 4);
  for (const char* kept : {R"("language": "fr")", R"("masterVolume": 0.3)", R"("musicVolume": 0.25)"}) {
    CHECK(has(*rig.world->stored, kept));
  }
}

TEST_CASE("nothing sounds until the saved settings are known") {
  Rig rig(stageBank(R"(, "buses": ["voice"])"), stageFiles(), {World::untouched});
  rig.world->stored = R"({"musicVolume": 0.25, "voiceVolume": 0.5})";
  rig.audio.onScreenChanged("left");
  rig.world->finishAll();
  rig.audio.playSound("beep");
  rig.run(ms(1000));
  CHECK(rig.audio.status() == Status::loading);

  SUBCASE("so the first sample is at the saved volume") {
    rig.world->answerSettings();
    rig.world->finishAll();
    rig.run(ms(100));
    CHECK(firstSound(rig.left()) == ms(1000));
    CHECK(peakOf(rig.left()) == kLevel / 4);
    CHECK(rig.leftAt(ms(1000)) == kLevel / 4);
    CHECK(rig.audio.settings().busVolumes.at("voice") == 0.5F);
  }
  SUBCASE("what was changed meanwhile is laid over them") {
    rig.audio.applySettings({.soundEffectsVolume = 0.1F});
    rig.audio.previewSettings({.masterVolume = 0.5F, .soundEffectsVolume = 0.1F});
    rig.world->answerSettings();
    CHECK(rig.audio.settings() == Settings{0.5F, 0.25F, 0.1F, false, false, {{"voice", 0.5F}}});
  }
  SUBCASE("once the store has given up the defaults apply, until a late answer") {
    rig.run(ms(1000));
    rig.world->giveUpOnSettings();
    rig.world->finishAll();
    rig.run(ms(100));
    CHECK(firstSound(rig.left()) >= ms(2000));
    CHECK(rig.latest() == kLevel);
    rig.world->answerSettings();
    rig.run(ms(100));
    CHECK(rig.latest() == kLevel / 4);
  }
}

TEST_CASE("damaged settings are reported once, and left where they are") {
  Rig rig(stageBank(), stageFiles(), {World::untouched});
  rig.world->stored = R"({"musicVolume": 0.)";
  rig.world->answerSettings();
  rig.world->finishAll();
  rig.run(1);
  CHECK(rig.problems.size() == 1);
  CHECK(rig.world->stored == R"({"musicVolume": 0.)");
  CHECK(rig.audio.settings() == Settings());
}

TEST_CASE("a key that was named or previewed is saved even if its value is what was read") {
  Rig rig(stageBank(R"(, "buses": ["voice"])"), stageFiles(), {World::started});
  const std::string others = R"({"musicVolume": 0.82, "voiceVolume": 0.3})";
  rig.world->stored = others;  // Another process saves meanwhile.
  std::string expected = R"({"musicVolume": 1.0, "voiceVolume": 0.3})";

  SUBCASE("dragged away and back") {
    rig.audio.previewSettings({.musicVolume = 0.7F});
    rig.audio.previewSettings({.musicVolume = 1});
  }
  SUBCASE("named in a preview") { rig.audio.previewSettings({}, {"musicVolume"}); }
  SUBCASE("a bus, named as it is applied") {
    rig.audio.applySettings({}, {"voiceVolume"});
    expected = R"({"musicVolume": 0.82, "voiceVolume": 1.0})";
  }
  SUBCASE("but not once it has been reverted") {
    rig.audio.previewSettings({.musicVolume = 0.7F});
    rig.audio.revertSettings();
    expected = others;
  }
  SUBCASE("nor a second time") {
    rig.audio.applySettings({}, {"musicVolume"});
    rig.world->stored = expected = others;
  }
  rig.audio.applySettings(rig.audio.settings());
  CHECK(rig.world->stored == expected);
}

TEST_CASE("a key that is named before the store has answered outweighs the answer") {
  Rig rig(stageBank(), stageFiles(), {World::untouched});
  rig.world->stored = R"({"muted": true, "musicVolume": 0.25})";
  rig.audio.applySettings({.muted = false}, {"muted"});
  rig.world->answerSettings();
  CHECK(rig.audio.settings() == Settings{.musicVolume = 0.25F});
  CHECK(rig.world->stored == R"({"muted": false, "musicVolume": 0.25})");
}

TEST_CASE("a named key that is none of the settings' is reported") {
  Rig rig(stageBank(), stageFiles(), {World::started});
  rig.audio.applySettings({}, {"musicVolum"});
  rig.run(1);
  CHECK(rig.problemText() == "unknown setting \"musicVolum\"; did you mean \"musicVolume\"?\n");
  CHECK(rig.world->stored == std::nullopt);
}

TEST_CASE("a bus's saved volume is known before the bank is, and the game's own volumes are not saved again") {
  Rig rig(stageBank(R"(, "buses": ["voice"])"), stageFiles(), {World::untouched});
  rig.world->stored = R"({"voiceVolume": 0.5, "fogVolume": 0.125})";
  rig.world->answerSettings();
  Settings form = rig.audio.settings();
  CHECK(form.busVolumes.at("voice") == 0.5F);
  rig.world->finishAll();
  CHECK(rig.audio.settings() == Settings{.busVolumes = {{"voice", 0.5F}}});

  rig.world->stored = R"({"voiceVolume": 0.5, "fogVolume": 0.75})";
  form.muted = true;
  rig.audio.applySettings(form);
  CHECK(rig.world->stored == R"({"voiceVolume": 0.5, "fogVolume": 0.75, "muted": true})");
}

TEST_CASE("settingsChanged follows only what the game did not ask for, and settingsSaved each apply") {
  Rig rig(stageBank(R"(, "buses": ["voice"])"), stageFiles(), {World::untouched});
  std::size_t changes = 0;
  SUBCASE("the store has nothing") {}
  SUBCASE("it has only what the game has overridden") { rig.world->stored = R"({"masterVolume": 0.1})"; }
  SUBCASE("it has news") {
    rig.world->stored = R"({"muted": true})";
    changes = 1;
  }
  rig.audio.applySettings({.masterVolume = 0.5F});
  rig.run(1);
  CHECK(rig.events.empty());

  rig.world->answerSettings();
  rig.world->finishAll();
  rig.audio.applySettings(rig.audio.settings());
  rig.audio.previewSettings({.musicVolume = 0.5F});
  rig.audio.revertSettings();
  rig.run(1);
  CHECK(rig.frames(settingsChanged).size() == changes);
  CHECK(rig.frames(settingsSaved).size() == 2);
}

}  // namespace
}  // namespace segue::test
