// A C++ game that does what its page says, through the same calls as the npm package.
#include <emscripten.h>

#include <segue/segue.hpp>

#include "platform-web/npm/js_call.hpp"

// clang-format off
EM_JS_DEPS(game, "$UTF8ToString");
EM_JS(int, size_in_archive, (const char* path), { return window.archive[UTF8ToString(path)]?.length ?? -1; })
EM_JS(void, copy_from_archive, (const char* path, void* to), { HEAPU8.set(window.archive[UTF8ToString(path)], to); })
// clang-format on

namespace {

std::optional<segue::Bytes> readFile(const std::string& path) {
  const int size = size_in_archive(path.c_str());
  if (size < 0) return std::nullopt;
  segue::Bytes bytes(static_cast<std::size_t>(size));
  copy_from_archive(path.c_str(), bytes.data());
  return bytes;
}

}  // namespace

extern "C" {

/// A `mixerRate` above 0 opens it for the page's own mixer.
EMSCRIPTEN_KEEPALIVE segue_service* open_game(SegueJsValue given, bool takesProblems, bool reads, int mixerRate) {
  segue::Options options = segue::web::readJsOptions(given);
  if (!takesProblems) options.onProblem = nullptr;
  if (reads) options.read = readFile;
  return new segue_service(mixerRate > 0 ? segue::openForMixer(options, mixerRate) : segue::open(options));
}
}
