#include "segue/decode/wav_tags.hpp"

#include <bit>

#include "segue/base/limits.hpp"
#include "segue/decode/riff.hpp"

namespace segue {
namespace {

/// The size of a cue point, and of a sampler's loop.
constexpr std::size_t kRecordBytes = 24;

struct CuePoint {
  std::uint32_t id = 0;
  Frames frame = 0;
  Frames length = 0;  ///< Above 0 for a region.
  std::string_view name{};
};

/// False if there is none.
bool addSamplerLoop(ByteView chunk, FileTags& tags) {
  const ByteView loop = slice(chunk, 36, kRecordBytes);
  const std::uint32_t count = littleEndian(chunk, 28);
  if (count == 0 || loop.size() < 16) return false;
  const Frames lastFrame = littleEndian(loop, 12);
  tags.add("LOOPSTART", std::to_string(littleEndian(loop, 8)));
  if (lastFrame > 0) tags.add("LOOPEND", std::to_string(lastFrame + 1));
  if (count > 1) tags.warnings.push_back("it has " + std::to_string(count) + " sampler loops, and the first is used");
  if (const std::uint32_t direction = littleEndian(loop, 4); direction == 1 || direction == 2) {
    tags.warnings.emplace_back("its sampler loop runs backwards, or back and forth, but is played forwards");
  }
  return true;
}

/// Gives the points the names and lengths that a list of the kind "adtl" has for them.
void describeCuePoints(ByteView list, std::vector<CuePoint>& points) {
  constexpr std::size_t kMaxNameBytes = 256;
  RiffReader reader(slice(list, 4));
  while (const auto chunk = reader.next()) {
    if (chunk->name != "labl" && chunk->name != "ltxt") continue;
    const auto point = std::ranges::find(points, littleEndian(chunk->content, 0), &CuePoint::id);
    if (point == points.end()) continue;
    const std::string_view text = asText(slice(chunk->content, 4, kMaxNameBytes));
    if (chunk->name == "labl") point->name = text.substr(0, text.find('\0'));
    if (chunk->name == "ltxt") point->length = littleEndian(chunk->content, 4);
  }
}

std::vector<CuePoint> readCuePoints(ByteView file, FileTags& tags) {
  constexpr std::size_t kMaxPoints = 256;
  const ByteView chunk = findRiffChunk(file, "cue ").content;
  const std::size_t count = std::min<std::size_t>(littleEndian(chunk, 0), slice(chunk, 4).size() / kRecordBytes);
  if (count > kMaxPoints) {
    tags.warnings.push_back("only the first " + std::to_string(kMaxPoints) + " of its cue points are read");
  }
  std::vector<CuePoint> points;
  for (std::size_t i = 0; i < std::min(count, kMaxPoints); ++i) {
    const ByteView record = slice(chunk, 4 + i * kRecordBytes);
    // A point has two fields for its frame, and some tools fill in only the first.
    const std::uint32_t frame = littleEndian(record, 20);
    points.push_back({littleEndian(record, 0), frame > 0 ? frame : littleEndian(record, 4)});
  }
  RiffReader reader = RiffReader::ofFile(file);
  while (const auto list = reader.next()) {
    if (list->name == "LIST" && hasText(list->content, 0, "adtl")) describeCuePoints(list->content, points);
  }
  return points;
}

/// Editors mark a loop with a region, or with points that are named like loop tags.
void addCueLoop(std::span<const CuePoint> points, FileTags& tags) {
  std::vector<const CuePoint*> regions;
  for (const CuePoint& point : points) {
    if (point.length > 0) regions.push_back(&point);
    if (point.length == 0) tags.add(point.name, std::to_string(point.frame));
  }
  const std::size_t regionCount = regions.size();
  if (regionCount > 1) std::erase_if(regions, [](const CuePoint* region) { return !concernsLoop(region->name, "0"); });
  if (regions.size() == 1) {
    tags.add("LOOPSTART", std::to_string(regions[0]->frame));
    tags.add("LOOPLENGTH", std::to_string(regions[0]->length));
  } else if (regionCount > 1) {
    tags.warnings.push_back("it has " + std::to_string(regionCount) +
                            " regions, and none is used as its loop; to choose one, name it alone \"loop\"");
  }
}

double acidTempo(ByteView chunk) {
  const bool isOneShot = (byteAt(chunk, 0) & 1) != 0;
  const auto bpm = std::bit_cast<float>(littleEndian(chunk, 20));
  return !isOneShot && bpm >= kMinBpm && bpm <= kMaxBpm ? bpm : 0;
}

}  // namespace

void addWavTags(ByteView file, FileTags& tags) {
  const std::vector<CuePoint> points = readCuePoints(file, tags);
  // Editors that write a sampler loop repeat it among the cue points.
  if (!addSamplerLoop(findRiffChunk(file, "smpl").content, tags)) addCueLoop(points, tags);
  for (const CuePoint& point : points) {
    if (point.name.empty()) continue;
    const auto later = std::ranges::upper_bound(tags.markers, point.frame, {}, &FileMarker::frame);
    tags.markers.insert(later, {std::string(point.name), point.frame});
  }
  tags.bpm = acidTempo(findRiffChunk(file, "acid").content);
}

}  // namespace segue
