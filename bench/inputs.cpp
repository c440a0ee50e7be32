#include "inputs.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <fstream>
#include <memory>
#include <random>

#include "measure.hpp"

namespace segue::bench {

Samples noise(std::size_t frames, unsigned seed) {
  std::mt19937 random(seed);
  Samples samples(frames);
  for (float& sample : samples) sample = static_cast<float>(random() >> 8) / (1 << 24) - 0.5F;
  return samples;
}

Bytes wavOf(const Samples& samples) {
  Bytes file;
  const auto text = [&file](std::string_view letters) { std::ranges::copy(letters, std::back_inserter(file)); };
  const auto words = [&file](std::initializer_list<std::size_t> values) {
    for (const std::size_t value : values) {
      for (int byte = 0; byte < 4; ++byte) file.push_back(static_cast<std::uint8_t>(value >> 8 * byte));
    }
  };
  text("RIFF");
  words({36 + 4 * samples.size()});
  text("WAVEfmt ");
  words({16, 3 | 1 << 16, kRate, 4 * kRate, 4 | 32 << 16});
  text("data");
  words({4 * samples.size()});
  for (const float sample : samples) words({std::bit_cast<std::uint32_t>(sample)});
  return file;
}

Bytes encodedFile(const std::string& name) {
  std::ifstream stream("build/bench-audio/" + name, std::ios::binary | std::ios::ate);
  require(stream.good(), "scripts/bench has not made " + name);
  Bytes file(static_cast<std::size_t>(stream.tellg()));
  stream.seekg(0).read(reinterpret_cast<char*>(file.data()), static_cast<std::streamsize>(file.size()));
  return file;
}

std::string listOf(int count, const std::function<std::string(const std::string&)>& item) {
  std::string list;
  for (int i = 0; i < count; ++i) list += (i == 0 ? "" : ",") + item(std::to_string(i));
  return list;
}

Options optionsFor(const std::string& bankMembers, Files files) {
  const std::string bank = R"({"version": 1, )" + bankMembers + "}";
  files["audio.json"] = Bytes(bank.begin(), bank.end());
  return {.bank = "audio.json",
          .settings = Settings{},
          .read =
              [all = std::make_shared<Files>(std::move(files))](const std::string& path) {
                return all->contains(path) ? std::optional(all->at(path)) : std::nullopt;
              },
          .onProblem = [](const Problem& problem) { require(false, problem.message); },
          .seed = 1};
}

float renderSeconds(AudioService& audio, double seconds) {
  std::array<float, 2 * kBlockFrames> block{};
  for (auto blocks = std::lround(seconds * kRate / kBlockFrames); blocks > 0; --blocks) {
    audio.render(block.data(), kBlockFrames);
  }
  audio.update();
  return std::max(std::ranges::max(block), -std::ranges::min(block));
}

}  // namespace segue::bench
