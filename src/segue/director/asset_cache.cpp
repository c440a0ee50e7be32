#include "segue/director/asset_cache.hpp"

#include <iterator>
#include <string_view>
#include <utility>

#include "segue/base/text.hpp"
#include "segue/engine/clip_decoder.hpp"

namespace segue {
namespace {

constexpr std::array kKinds{AssetKind::stream, AssetKind::clip, AssetKind::loopingClip};

}  // namespace

struct AssetCache::Contents {
  std::size_t hash = 0;
  AudioFileInfo info{};
  Bytes stream{};
  Clip clip{};
};

std::shared_ptr<const Asset> AssetCache::get(AssetKind kind, const std::string& path, const std::string& user) {
  const auto [found, isNew] = entriesOf(kind).try_emplace(path);
  Entry& entry = found->second;
  if (kind == AssetKind::stream) {
    if (isNew) entry.placeInOrder = streamOrder_.insert(streamOrder_.end(), path);
    streamOrder_.splice(streamOrder_.end(), streamOrder_, entry.placeInOrder);
  }
  if (isNew || (entry.asset->state == Asset::State::failed && entry.failedInRetryRound != retryRound_)) {
    entry.asset->state = Asset::State::loading;
    entry.user = user;
    load(kind, path, entry);
  }
  return entry.asset;
}

void AssetCache::load(AssetKind kind, const std::string& path, Entry& entry) {
  entry.latestLoad = takeNextId(newestId_);
  source_.load(path, kMaxFileBytes, [this, kind, path, id = entry.latestLoad](Result<Bytes> file) -> Completion {
    auto contents = std::make_shared<Result<Contents>>(digest(kind, std::move(file)));
    return [this, kind, path, id, contents] { receive(kind, path, id, *contents); };
  });
}

Result<AssetCache::Contents> AssetCache::digest(AssetKind kind, Result<Bytes> file) {
  if (!file) return file.failure();
  Contents contents{std::hash<std::string_view>()({reinterpret_cast<const char*>(file->data()), file->size()})};
  if (kind == AssetKind::stream) {
    auto info = probeAudio(*file);
    if (!info) return info.failure();
    contents.info = std::move(*info);
    contents.stream = std::move(*file);
  } else {
    auto decoded = decodeClip(*file, kind == AssetKind::loopingClip);
    if (!decoded) return decoded.failure();
    contents.info.warnings = std::move(decoded->warnings);
    contents.clip = std::move(decoded->clip);
  }
  return contents;
}

void AssetCache::receive(AssetKind kind, const std::string& path, AssetId id, Result<Contents>& contents) {
  const auto found = entriesOf(kind).find(path);
  if (found == entriesOf(kind).end() || found->second.latestLoad != id) return;
  Entry& entry = found->second;
  Asset& asset = *entry.asset;
  const std::string subject =
      (kind == AssetKind::stream ? "track " : "sound ") + inQuotes(entry.user) + ": " + source_.placeOf(path) + ": ";

  if (!contents) {
    problems_.reportOnce(Topic::files, Severity::error, subject + contents.failure().cause);
    if (asset.state != Asset::State::ready) asset.state = Asset::State::failed;
    entry.failedInRetryRound = retryRound_;
    return;
  }
  if (asset.state == Asset::State::ready && entry.contentHash == contents->hash) return;
  for (const std::string& warning : contents->info.warnings)
    problems_.reportOnce(Topic::files, Severity::warning, subject + warning);

  hasChanges_ = hasChanges_ || asset.state != Asset::State::loading;
  unload(kind, entry);
  asset = {Asset::State::ready, id, std::move(contents->info)};
  entry.contentHash = contents->hash;
  entry.bytes = contents->stream.size() + contents->clip.samples.size() * sizeof(float);
  bytesOf(kind) += entry.bytes;
  if (kind == AssetKind::stream) {
    output_.engine().addFile(asset.id, std::move(contents->stream));
  } else {
    output_.engine().addClip(asset.id, std::move(contents->clip));
  }
}

void AssetCache::unload(AssetKind kind, const Entry& entry) {
  if (entry.asset->state != Asset::State::ready) return;
  bytesOf(kind) -= entry.bytes;
  output_.engine().unloadAsset(entry.asset->id);
}

void AssetCache::refresh(const std::string& path) {
  for (const AssetKind kind : kKinds) {
    const auto found = entriesOf(kind).find(path);
    if (found != entriesOf(kind).end()) load(kind, path, found->second);
  }
}

void AssetCache::refreshAll() {
  for (const AssetKind kind : kKinds) {
    for (auto& [path, entry] : entriesOf(kind)) load(kind, path, entry);
  }
}

bool AssetCache::evictIfIdle(AssetKind kind, const std::string& path) {
  const auto found = entriesOf(kind).find(path);
  const Entry& entry = found->second;
  if (entry.asset.use_count() > 1 || entry.asset->state == Asset::State::loading) return false;
  unload(kind, entry);
  entriesOf(kind).erase(found);
  return true;
}

void AssetCache::trimStreams() {
  for (auto path = streamOrder_.begin(); streamBytes_ > budgetBytes_ && path != streamOrder_.end();) {
    path = evictIfIdle(AssetKind::stream, *path) ? streamOrder_.erase(path) : std::next(path);
  }
}

void AssetCache::trimClips() {
  for (const AssetKind kind : {AssetKind::clip, AssetKind::loopingClip}) {
    for (auto entry = entriesOf(kind).begin(); entry != entriesOf(kind).end();) evictIfIdle(kind, (entry++)->first);
  }
}

void AssetCache::clear() {
  entries_ = {};
  streamOrder_.clear();
  streamBytes_ = clipBytes_ = 0;
}

}  // namespace segue
