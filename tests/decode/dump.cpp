// segue_decode_dump FILE writes its samples to standard output, each channel in turn, and its facts to standard error.
#include <cstdio>
#include <fstream>
#include <iostream>
#include <iterator>

#include "segue/decode/decoder.hpp"

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  std::ifstream stream(argv[1], std::ios::binary);
  const std::vector<std::uint8_t> file{std::istreambuf_iterator<char>(stream), {}};
  const auto info = segue::probeAudio(file);
  const auto decoder = segue::openDecoder(file);
  if (!info || !decoder) {
    std::cerr << info.failure().cause;
    return 1;
  }

  const auto frames = static_cast<std::size_t>(info->format.frames);
  std::vector<float> samples(frames * static_cast<std::size_t>(info->format.channels));
  (*decoder)->read(samples.data(), samples.data() + frames, frames);
  std::cerr << R"({"frames":)" << frames << R"(,"channels":)" << info->format.channels << R"(,"loop":[)"
            << info->loop.start << ',' << info->loop.end << R"(],"problems":)"
            << info->warnings.size() + ((*decoder)->damaged() ? 1 : 0) << '}';
  return std::fwrite(samples.data(), sizeof(float), samples.size(), stdout) == samples.size() ? 0 : 2;
}
