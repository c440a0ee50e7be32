#include "tool/check/footprint.hpp"

#include <algorithm>

#include "segue/engine/clip_decoder.hpp"
#include "segue/options.hpp"
#include "tool/io/wording.hpp"

namespace segue::tool {
namespace {

struct Total {
  std::size_t files = 0;
  std::size_t bytes = 0;

  void add(std::size_t fileBytes) {
    ++files;
    bytes += fileBytes;
  }
};

std::string describe(const Total& total) { return asSize(total.bytes) + " in " + countOf(total.files, "file"); }

std::size_t largestTrackBytes(const Bank& bank, const FileSizes& sizes) {
  std::size_t largest = 0;
  for (const auto& [name, track] : bank.tracks) {
    std::size_t bytes = 0;
    for (const StemDefinition& stem : track.stems) {
      for (const std::string& path : {stem.intro, stem.file}) {
        if (const auto size = sizes.tracks.find(path); size != sizes.tracks.end()) bytes += size->second;
      }
    }
    largest = std::max(largest, bytes);
  }
  return largest;
}

}  // namespace

std::vector<std::string> describeFootprint(const Bank& bank, const FileSizes& sizes) {
  const Options defaults;
  Total withBank;
  Total onDemand;
  std::vector<SoundFileSize> loaded;
  for (const auto& [path, bytes] : sizes.tracks) onDemand.add(bytes);
  for (const auto& [key, sound] : sizes.sounds) {
    (sound.loadsWithBank ? withBank : onDemand).add(sound.fileBytes);
    if (sound.loadsWithBank) loaded.push_back(sound);
  }

  // In the order in which they load.
  std::ranges::sort(loaded, {}, &SoundFileSize::fileBytes);
  Total decoded;
  Total compressed;
  for (const SoundFileSize& sound : loaded) {
    const bool isDecoded = isKeptDecoded(sound.decodedBytes, decoded.bytes, defaults.soundCacheBytes);
    isDecoded ? decoded.add(sound.decodedBytes) : compressed.add(sound.fileBytes);
  }
  const std::size_t cached =
      std::min(onDemand.bytes, std::max(defaults.trackCacheBytes, largestTrackBytes(bank, sizes)));
  return {"Download: " + describe(withBank) + " with the bank, and " + describe(onDemand) + " on demand.",
          "Memory: about " + asSize(decoded.bytes + compressed.bytes + cached) + ". Decoded sounds take " +
              describe(decoded) + ", compressed ones " + describe(compressed) +
              ", and the cache of what is on demand " + asSize(cached) + "."};
}

}  // namespace segue::tool
