// Calls in any order, at any time.
#include <optional>
#include <utility>

#include "play/stage.hpp"

namespace segue::test {
namespace {

void makeEveryCall(AudioService& audio) {
  audio.onGameResumed();
  audio.releaseMusic();
  audio.skip();
  audio.revertSettings();
  audio.onButtonPressed();
  audio.setFacts({{"", ""}});
  audio.playSound(static_cast<const char*>(nullptr)).stop();
  audio.playMusic("");
  audio.stopMusic();
  audio.stopSounds();
  audio.onGamePaused();
  audio.onFocusChanged(true);
  audio.define("");
  audio.reload();
  audio.previewSettings(audio.settings());
  audio.applySettings({});
  audio.onScreenChanged("");
  audio.update();
  CHECK(audio.nowPlaying().track.empty());
  CHECK(audio.inspect().tracks.empty());
}

TEST_CASE("every call is safe before loading, and on a service that was never opened") {
  Rig rig(stageBank(), stageFiles(), {World::untouched});
  makeEveryCall(rig.audio);
  AudioService never;
  makeEveryCall(never);
  CHECK(never.status() == Status::noDevice);
}

TEST_CASE("calls made before the bank has loaded count as if it had") {
  Rig rig(stageBank(), stageFiles(), {World::untouched});
  rig.audio.onScreenChanged("victory");
  rig.audio.onScreenChanged("left");
  rig.audio.onScreenChanged("count");
  rig.audio.onScreenChanged("settings");
  rig.audio.playMusic("unknown");
  rig.world->answerSettings();
  rig.world->finishAll();
  rig.run(ms(100));
  CHECK(rig.names(trackStarted) == Names{"count"});
  CHECK(rig.names(soundStarted).empty());
  CHECK(rig.world->loadedPaths == Names{"audio.json", "count.wav", "beep.wav"});
}

TEST_CASE("a handle outlives its service") {
  Rig rig(stageBank(), stageFiles());
  const SoundHandle beep = rig.audio.playSound("beep");
  AudioService moved = std::move(rig.audio);
  CHECK(beep.playing());
  moved = {};
  CHECK_FALSE(beep.playing());
  beep.setPitch(2);
  beep.stop();
}

TEST_CASE("a callback may call the service, and may destroy it") {
  std::optional<AudioService> audio;
  Names heard;
  const auto onEvent = [&](const Event& event) {
    heard.push_back(event.track + event.sound);
    if (event.type == trackStarted) {
      audio->playSound("beep");
      audio->playSound("beep");
      audio->update();
    } else {
      audio.reset();
    }
  };
  audio = openOffline({.read = [](const std::string& path) { return stageFiles()[path]; }, .onEvent = onEvent}, kRate);
  audio->define("{" + stageBank() + "}");
  audio->onScreenChanged("left");
  std::vector<float> samples(2);
  for (int frame = 0; frame < 5 && audio; ++frame) {
    audio->render(samples.data(), 1);
    audio->update();
  }
  CHECK(heard == Names{"left", "beep"});
}

TEST_CASE("a sample rate out of range is reported") {
  Rig rig(stageBank(), stageFiles(), {.rate = 0});
  rig.run(1);
  CHECK(has(rig.problemText(), "0 Hz is out of range"));
}

}  // namespace
}  // namespace segue::test
