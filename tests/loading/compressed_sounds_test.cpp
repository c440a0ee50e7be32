// Sounds that are decoded as they play, in the formats whose decoders must seek to loop.
#include <algorithm>
#include <cmath>
#include <fstream>
#include <iterator>
#include <memory>

#include "play/stage.hpp"

namespace segue::test {
namespace {

constexpr int kOutputRate = 48000;

std::unique_ptr<Rig> playLoop(const Bytes& file, std::size_t cacheBytes) {
  auto rig = std::make_unique<Rig>(R"("sounds": {"it": {"file": "it", "loop": true}})", Files{{"it", file}},
                                   RigOptions{.rate = kOutputRate, .soundCacheBytes = cacheBytes});
  rig->audio.playSound("it", {.pitch = 1.1F});
  rig->run(3 * kOutputRate);
  return rig;
}

TEST_CASE("a streamed sound is within -60 dB of the decoded one through its loop, in every compressed format") {
  for (const std::string name :
       {"stereo.ogg", "chain.ogg", "stereo.flac", "stereo.mp3", "variable.mp3", "ima_adpcm.wav", "ms_adpcm.wav"}) {
    CAPTURE(name);
    std::ifstream stream("tests/decode/fixtures/" + name, std::ios::binary);
    const Bytes file(std::istreambuf_iterator<char>(stream), {});
    const auto decoded = playLoop(file, Options().soundCacheBytes);
    const auto streamed = playLoop(file, 0);
    CHECK(streamed->audio.inspect().soundBytes == file.size());
    CHECK(decoded->audio.inspect().soundBytes > file.size());

    const double peak = peakOf(decoded->left(2 * kOutputRate));
    REQUIRE(peak > 0.01);
    const auto isClose = [peak](float one, float other) { return std::abs(one - other) < peak / 1000; };
    CHECK(std::ranges::equal(decoded->left(), streamed->left(), isClose));
    CHECK(std::ranges::equal(decoded->right(), streamed->right(), isClose));
  }
}

}  // namespace
}  // namespace segue::test
