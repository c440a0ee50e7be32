#include <utility>

#include "segue/platform/offline.hpp"
#include "segue/segue.hpp"
#include "segue/service/open_on.hpp"
#include "system/files.hpp"
#include "system/log.hpp"

namespace segue {

AudioService openOffline(Options options, int sampleRate) {
  ReadFile read = options.read ? readThrough(std::exchange(options.read, {})) : ReadFile(readFile);
  return openOn(makeOfflinePlatform(sampleRate, std::move(read), logToStandardError), std::move(options));
}

}  // namespace segue
