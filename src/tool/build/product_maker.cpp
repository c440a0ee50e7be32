#include "tool/build/product_maker.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "segue/base/text.hpp"
#include "segue/decode/bytes.hpp"
#include "segue/decode/upsampler.hpp"
#include "tool/build/hash.hpp"
#include "tool/encode/encoder.hpp"
#include "tool/encode/rate_converter.hpp"

namespace segue::tool {
namespace {

/// A product's master and its neighbours, each opened once.
class OpenMasters {
 public:
  std::optional<Failure> open(const Product& product) {
    std::vector<const Master*> masters{product.master};
    for (const Neighbour& neighbour : product.before) masters.push_back(neighbour.master);
    for (const Neighbour& neighbour : product.after) masters.push_back(neighbour.master);
    for (const Master* master : masters) {
      if (files_.contains(master)) continue;
      Result<Bytes> bytes = readMaster(*master);
      if (!bytes) return bytes.failure();
      Result<std::unique_ptr<Decoder>> decoder = openDecoder(*bytes);
      if (!decoder) return Failure{master->path + ": " + decoder.failure().cause};
      // Moving a vector leaves its bytes where the decoder sees them.
      files_[master] = {std::move(*bytes), std::move(*decoder)};
    }
    return std::nullopt;
  }

  Decoder& decoderOf(const Master* master) { return *files_[master].decoder; }

  std::vector<Adjoining> placesOf(const std::vector<Neighbour>& neighbours) {
    std::vector<Adjoining> places;
    places.reserve(neighbours.size());
    for (const Neighbour& neighbour : neighbours) places.push_back({&decoderOf(neighbour.master), neighbour.frame});
    return places;
  }

 private:
  struct File {
    Bytes bytes;
    std::unique_ptr<Decoder> decoder;
  };

  std::map<const Master*, File> files_;
};

/// All but what it reads.
Encoding encodingOf(const Product& product, double quality) {
  const AudioFileInfo& master = product.master->info;
  const auto converted = [&](Frames frame) {
    return framesAtRate(frame, master.format.sampleRate, product.sampleRate);
  };
  Encoding encoding{
      .format = {product.sampleRate, master.format.channels, std::max<Frames>(converted(master.format.frames), 1)},
      .quality = quality,
      .read = {},
      // It is not random, so that the same master gives the same bytes.
      .serial = std::stoi(product.master->hash.substr(0, 7), nullptr, 16)};
  for (const Frames seam : product.seams) encoding.seams.push_back(converted(seam));
  if (master.loop != FrameRange{0, master.format.frames}) {
    const Frames start = converted(master.loop.start);
    encoding.comments = {"LOOPSTART=" + std::to_string(start),
                         "LOOPLENGTH=" + std::to_string(converted(master.loop.end) - start)};
  }
  return encoding;
}

Result<std::string> encode(const Product& product, double quality, const ProgressListener& goesOn) {
  const Master& master = *product.master;
  OpenMasters masters;
  if (const std::optional<Failure> failure = masters.open(product)) return *failure;
  Decoder& decoder = masters.decoderOf(&master);
  SurroundedAudio audio(decoder);
  if (!product.seams.empty()) audio.surround(masters.placesOf(product.before), masters.placesOf(product.after));
  RateConverter converter(audio, master.info.format.sampleRate, product.sampleRate, product.seams);

  Encoding encoding = encodingOf(product, quality);
  encoding.read = [&](FrameRange frames) {
    const double share = static_cast<double>(frames.start) / static_cast<double>(encoding.format.frames);
    return goesOn(std::clamp(share, 0.0, 1.0)) ? std::optional(converter.read(frames)) : std::nullopt;
  };
  Result<std::string> file = product.codec == OutputCodec::opus ? encodeOpus(encoding) : encodeVorbis(encoding);
  if (!file) return Failure{master.path + ": " + file.failure().cause};
  if (decoder.damaged()) return Failure{master.path + ": it is damaged, and a part would be silence; export it again"};
  return file;
}

}  // namespace

std::string recipeOf(const Product& product, double quality) {
  if (!product.codec) return product.master->hash;
  std::string recipe = SEGUE_VERSION " " + product.master->hash + ' ' + formatNumber(quality) + ' ' +
                       std::to_string(product.sampleRate) + ' ' +
                       (product.codec == OutputCodec::opus ? opusEncoderVersion() : vorbisEncoderVersion());
  for (const Frames seam : product.seams) recipe += " seam " + std::to_string(seam);
  for (const auto& [master, frame] : product.before) recipe += " before " + master->hash + std::to_string(frame);
  for (const auto& [master, frame] : product.after) recipe += " after " + master->hash + std::to_string(frame);
  return hashOf(recipe);
}

Result<std::string> makeProduct(const Product& product, double quality, const ProgressListener& goesOn) {
  if (product.codec) return encode(product, quality, goesOn);
  const Result<Bytes> bytes = readMaster(*product.master);
  if (!bytes) return bytes.failure();
  return std::string(asText(*bytes));
}

}  // namespace segue::tool
