// What the npm package's module adds to the C API: ways to open a service whose callbacks and files are JavaScript's.
#include <cstddef>
#include <memory>
#include <string>
#include <utility>

#include "platform-web/page/speakers_platform.hpp"
#include "segue/base/too_large.hpp"
#include "segue/c_api/service.hpp"
#include "segue/platform/offline.hpp"

extern "C" {

void SEGUE_IMPORT(segue_package_event)(void* user, const segue_event* event);
void SEGUE_IMPORT(segue_package_problem)(void* user, int severity, const char* message);
/// Offers the file or else the cause of failure, and gives the size of that. -1 means that the file is too large.
int SEGUE_IMPORT(segue_package_read)(const char* path, std::size_t maxBytes, bool* succeeded);
}

namespace segue::web {
namespace {

Options withCallbacks(segue_options options) {
  options.on_event = segue_package_event;
  options.on_problem = segue_package_problem;
  return c_api::toOptions(&options);
}

Result<Bytes> readNow(const std::string& path, std::size_t maxBytes) {
  bool succeeded = false;
  const int size = segue_package_read(path.c_str(), maxBytes, &succeeded);
  if (size < 0) return fileTooLarge(maxBytes);
  if (succeeded) return takeFromHost<Bytes>(static_cast<std::size_t>(size));
  return Failure{takeFromHost<std::string>(static_cast<std::size_t>(size))};
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE segue_service* segue_package_open(const segue_options* given) {
  Options options = withCallbacks(*given);
  auto platform = std::make_unique<SpeakersPlatform>(options);
  return new segue_service(openOn(std::move(platform), std::move(options)));
}

EMSCRIPTEN_KEEPALIVE segue_service* segue_package_open_offline(const segue_options* given, int sampleRate) {
  return new segue_service(openOn(makeOfflinePlatform(sampleRate, readNow, logToConsole), withCallbacks(*given)));
}
}

}  // namespace segue::web
