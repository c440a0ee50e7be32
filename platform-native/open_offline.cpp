#include <utility>

#include "platform-native/files.hpp"
#include "platform-native/log.hpp"
#include "segue/platform/offline.hpp"
#include "segue/segue.hpp"

namespace segue {

AudioService openOffline(Options options, int sampleRate) {
  ReadFile read = options.read ? readThrough(std::exchange(options.read, {})) : ReadFile(readFile);
  return openOn(makeOfflinePlatform(sampleRate, std::move(read), logToStandardError), std::move(options));
}

}  // namespace segue
