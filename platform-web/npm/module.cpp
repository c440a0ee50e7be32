// How the npm package opens a service, whose options, callbacks and files are JavaScript's.
#include <cstddef>
#include <memory>
#include <string>
#include <utility>

#include "platform-web/npm/js_call.hpp"
#include "platform-web/page/speakers_platform.hpp"
#include "segue/base/too_large.hpp"
#include "segue/platform/offline.hpp"
#include "segue/service/open_on.hpp"

extern "C" {

/// Offers the file or else the cause of failure, and gives the size of that. -1 means that the file is too large.
int SEGUE_IMPORT(segue_package_read)(const char* path, std::size_t pathSize, std::size_t maxBytes, bool* succeeded);
}

namespace segue::web {
namespace {

Result<Bytes> readNow(const std::string& path, std::size_t maxBytes) {
  bool succeeded = false;
  const int size = segue_package_read(path.data(), path.size(), maxBytes, &succeeded);
  if (size < 0) return fileTooLarge(maxBytes);
  if (succeeded) return takeFromHost<Bytes>(static_cast<std::size_t>(size));
  return Failure{takeFromHost<std::string>(static_cast<std::size_t>(size))};
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE segue_service* segue_package_open(SegueJsValue given) {
  Options options = readJsOptions(given);
  auto platform = std::make_unique<SpeakersPlatform>(options);
  return new segue_service(openOn(std::move(platform), std::move(options)));
}

EMSCRIPTEN_KEEPALIVE segue_service* segue_package_open_offline(SegueJsValue given, int sampleRate) {
  return new segue_service(openOn(makeOfflinePlatform(sampleRate, readNow, logToConsole), readJsOptions(given)));
}
}

}  // namespace segue::web
