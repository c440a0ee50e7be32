#include <utility>

#include "segue/decode/block_decoder.hpp"
#include "segue/platform/offline.hpp"
#include "segue/segue.hpp"
#include "segue/service/open_on.hpp"
#include "system/files.hpp"
#include "system/log.hpp"

namespace segue {

AudioService openOffline(Options options, int sampleRate) {
  keepLibrariesLinked();  // An offline render cannot wait while a page fetches a codec.
  ReadFile read = options.read ? readThrough(std::exchange(options.read, {})) : ReadFile(readFile);
  return openOn(makeOfflinePlatform(sampleRate, std::move(read), logToStandardError), std::move(options));
}

}  // namespace segue
