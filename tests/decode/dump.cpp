// segue_decode_dump FILE OUT writes its samples to OUT, each channel in turn, and its facts to standard error.
#include <fstream>
#include <iostream>
#include <iterator>

#include "segue/decode/decoder.hpp"

int main(int argc, char** argv) {
  if (argc != 3) return 2;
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
  std::ofstream out(argv[2], std::ios::binary);
  out.write(reinterpret_cast<const char*>(samples.data()),
            static_cast<std::streamsize>(samples.size() * sizeof(float)));
  return out.flush() ? 0 : 2;
}
