// Sounds that stay compressed, and are decoded as they play.
#include <algorithm>
#include <cmath>
#include <memory>

#include "play/stage.hpp"

namespace segue::test {
namespace {

constexpr int kOutputRate = 48000;

Signal sweep(int rate, bool isStereo) {
  const auto shapeOf = [](double speed) -> Shape {
    return [speed](Frames frame) { return 0.3 * std::sin(static_cast<double>(frame * frame) * speed); };
  };
  return signalOf(rate / 2, rate, shapeOf(2e-5), isStereo ? shapeOf(3e-5) : Shape());
}

/// Plays it with a handle that moves, through a pause, and stops it.
std::unique_ptr<Rig> play(const Bytes& file, bool loops, float pitch, std::size_t cacheBytes, std::size_t block) {
  auto rig = std::make_unique<Rig>(
      std::string(R"("sounds": {"it": {"file": "it.wav", "pausesWithGame": true, "loop": )") +
          (loops ? "true}}" : "false}}"),
      Files{{"it.wav", file}}, RigOptions{.rate = kOutputRate, .block = block, .soundCacheBytes = cacheBytes});
  SoundHandle voice = rig->audio.playSound("it", {.pitch = pitch, .pan = -0.5F});
  rig->run(2000);
  voice.setPitch(pitch * 1.2F);
  voice.setPan(0.7F);
  rig->run(3000);
  rig->audio.onGamePaused();
  rig->run(9000);
  rig->audio.onGameResumed();
  rig->run(40000);
  voice.stop();
  rig->run(4000);
  CHECK_FALSE(voice.playing());
  return rig;
}

double largestDifference(Samples first, Samples second) {
  double largest = 0;
  for (std::size_t index = 0; index < first.size(); ++index)
    largest = std::max<double>(largest, std::abs(first[index] - second[index]));
  return largest;
}

TEST_CASE("a streamed sound has the samples of the decoded one, at any pitch, with its loop and its handle") {
  for (const int rate : {22050, 48000, 96000}) {
    const Bytes file = wavOf(sweep(rate, rate != 22050), FrameRange{1234, rate / 2 - 777});
    for (const bool loops : {false, true}) {
      for (const float pitch : {0.3F, 1.0F, 1.7F, 6.0F}) {
        CAPTURE(rate);
        CAPTURE(loops);
        CAPTURE(pitch);
        const auto decoded = play(file, loops, pitch, Options().soundCacheBytes, 256);
        const auto streamed = play(file, loops, pitch, 0, 1000);
        CHECK(streamed->audio.inspect().soundBytes == file.size());
        CHECK(decoded->audio.inspect().soundBytes != file.size());
        CHECK(peakOf(streamed->left()) > 0.1);
        CHECK(largestDifference(decoded->left(), streamed->left()) < 1e-4);  // 70 dB below the sound.
        CHECK(largestDifference(decoded->right(), streamed->right()) < 1e-4);
      }
    }
  }
}

TEST_CASE("decoded sounds stay within their budget, and all the others still play") {
  constexpr std::size_t kBudgetBytes = 300000;
  std::string sounds;
  Files files;
  for (int index = 0; index < 20; ++index) {
    const std::string name = std::to_string(index);
    sounds.append(index > 0 ? ", \"" : "\"").append(name).append("\": \"").append(name).append(".wav\"");
    files[name + ".wav"] = wavOf(constant(0.01F, ms(1000), kRate));
  }
  Rig rig("\"sounds\": {" + sounds + "}", files, {.soundCacheBytes = kBudgetBytes});
  for (int index = 0; index < 20; ++index) rig.audio.playSound(std::to_string(index));
  rig.run(ms(600));
  CHECK(rig.leftAt(ms(500)) == about(0.2));
  constexpr std::size_t kClipBytes = kRate * sizeof(float);
  constexpr std::size_t kClips = kBudgetBytes / kClipBytes;
  CHECK(rig.audio.inspect().soundBytes == kClips * kClipBytes + (20 - kClips) * files["0.wav"].size());
}

TEST_CASE("a sound of ten minutes takes the memory of its file, and in real time starts on the next block") {
  Rig rig(R"("sounds": {"bed": "bed.wav"})", {{"bed.wav", wavOf(constant(kBeep, ms(600000), kRate))}},
          {World::started});
  CHECK(rig.audio.inspect().soundBytes == rig.files["bed.wav"].size());
  rig.audio.playSound("bed");
  rig.runLive(ms(100));
  CHECK(rig.frames(soundStarted) == FrameList{0});
  CHECK(rig.leftAt(ms(50)) == about(kBeep));
  CHECK(rig.problemText() == "");
}

TEST_CASE("a streamed sound plays on through a reload that removes it") {
  Rig rig(R"("sounds": {"line": "count.wav"})", stageFiles(), {.world = World::started, .soundCacheBytes = 0});
  rig.audio.playSound("line");
  rig.runLive(ms(100));
  rig.writeBank(R"("sounds": {})");
  rig.audio.reload();
  rig.runLive(ms(2000));
  CHECK(rig.leftAt(ms(1500)) == about(counting(ms(2000), kRate).left[ms(1500)]));
  CHECK(rig.problemText() == "");
}

TEST_CASE("no streamed sound is lost in a burst of them") {
  Files files = stageFiles();
  files["quiet.wav"] = wavOf(constant(0.005F, ms(100), kRate));
  Rig rig(R"("sounds": {"shot": {"file": "quiet.wav", "maxVoices": 100}, "rain": {"file": "tune.wav", "loop": true}})",
          files, {.world = World::started, .soundCacheBytes = 0});
  for (int shot = 0; shot < 100; ++shot) rig.audio.playSound("shot");
  const SoundHandle rain = rig.audio.playSound("rain");
  rig.runLive(ms(1000));
  CHECK(rig.leftAt(ms(50)) == about(0.5));
  CHECK(rain.playing());
  CHECK(rig.rightAt(ms(900)) == about(kTune));
}

}  // namespace
}  // namespace segue::test
