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

std::string sizeText(const Total& total) { return asSize(total.bytes) + " in " + countOf(total.files, "file"); }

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
    const SoundStorage storage = chooseStorage(sound.clip, decoded.bytes, defaults.soundCacheBytes);
    storage == SoundStorage::compressed ? compressed.add(sound.fileBytes)
                                        : decoded.add(decodedBytesOf(sound.clip, storage));
  }
  const std::size_t cached =
      std::min(onDemand.bytes, std::max(defaults.trackCacheBytes, largestTrackBytes(bank, sizes)));
  return {"Download: " + sizeText(withBank) + " with the bank, and " + sizeText(onDemand) + " on demand.",
          "Memory: about " + asSize(decoded.bytes + compressed.bytes + cached) + ". Decoded sounds take " +
              sizeText(decoded) + ", compressed ones " + sizeText(compressed) +
              ", and the cache of what is on demand " + asSize(cached) + "."};
}

}  // namespace segue::tool
