#include "segue/director/asset_cache.hpp"

#include <algorithm>
#include <iterator>
#include <string_view>

#include "segue/base/text.hpp"
#include "segue/engine/clip_decoder.hpp"

namespace segue {
namespace {

/// A track's file is far ahead once it could play this much longer than it has been playable.
constexpr double kFarAheadSeconds = 10;
/// Looking at the start of a file takes a millisecond, so it is done in steps that grow with the file.
constexpr std::size_t kSmallestProbeStepBytes = std::size_t{2} << 10;
constexpr std::size_t kLargestUrgentProbeStepBytes = std::size_t{16} << 10;

}  // namespace

struct AssetCache::Contents {
  Bytes bytes;
  std::size_t hash = 0;
  AudioFileInfo info{};
};

struct AssetCache::Decoding {
  Key key;
  LoadId load = LoadId::none;
  AssetId id = AssetId::none;
  Contents contents;
  SoundStorage storage = SoundStorage::decoded;
  std::size_t reservedBytes = 0;
  std::optional<ClipDecoder> decoder{};
};

std::shared_ptr<const Asset> AssetCache::get(const FileUse& file, Need need) {
  const auto [found, isNew] = entries_.try_emplace({file.path, file.kind});
  const Key& key = found->first;
  Entry& entry = found->second;
  if (isNew) entry.isOnDemand = file.isOnDemand;
  if (need < entry.need) loads_.raise(entry.asset->load, entry.need = need);

  if (isNew || entry.failedInRetryRound.value_or(retryRound_) != retryRound_) {
    if (entry.asset->state == Asset::State::failed) entry.asset->state = Asset::State::loading;
    entry.user = file.user;
    entry.need = need;
    load(key, entry, file.guessedBytes);
  }
  return hold(key, entry);
}

std::shared_ptr<const Asset> AssetCache::hold(const Key& key, Entry& entry) {
  if (auto held = entry.hold.lock()) return held;
  if (const auto place = std::exchange(entry.placeAmongIdle, std::nullopt)) idle_.erase(*place);
  const auto onGone = [this, key, asset = entry.asset](const Asset*) { onLastHolderGone(key, *asset); };
  const std::shared_ptr<const Asset> held(entry.asset.get(), onGone);
  entry.hold = held;
  return held;
}

void AssetCache::onLastHolderGone(const Key& key, const Asset& asset) {
  // After `clear` there is no entry for it, or that of a newer asset.
  const auto found = entries_.find(key);
  if (found == entries_.end() || found->second.asset.get() != &asset || !found->second.isOnDemand) return;
  found->second.placeAmongIdle = idle_.insert(idle_.end(), key);
  if (asset.load != LoadId::none) loadsInDoubt_.insert(key);
}

const Asset* AssetCache::findHeld(const FileUse& file) const {
  const auto found = entries_.find({file.path, file.kind});
  return found != entries_.end() ? found->second.hold.lock().get() : nullptr;
}

std::set<const Asset*> AssetCache::allHeld() const {
  std::set<const Asset*> held;
  for (const auto& [key, entry] : entries_) {
    if (!entry.hold.expired()) held.insert(entry.asset.get());
  }
  return held;
}

AssetCache::Entry* AssetCache::entryAwaiting(const Key& key, AssetId incomingId) {
  const auto found = entries_.find(key);
  return found != entries_.end() && found->second.incomingId == incomingId ? &found->second : nullptr;
}

void AssetCache::load(const Key& key, Entry& entry, std::size_t guessedBytes) {
  // The result of an earlier load that cannot be stopped will not find its id here, and is ignored.
  loads_.cancel(entry.asset->load);
  const AssetId id = entry.incomingId = takeNextId(newestId_);
  entry.failedInRetryRound.reset();
  const auto load = std::make_shared<LoadId>();

  LoadRequest request{key.first, kMaxFileBytes, {}};
  request.digest = [this, key, id, load](Result<Bytes> file) -> Completion {
    const ProblemCode code = file ? ProblemCode::badFile : ProblemCode::unreadableFile;
    auto contents = std::make_shared<Result<Contents>>(digest(std::move(file)));
    return [this, key, id, load, code, contents] {
      Entry* awaiting = entryAwaiting(key, id);
      if (awaiting == nullptr) return loads_.finish(*load);
      if (*contents) {
        receive(key, *awaiting, **contents);
      } else {
        fail(key, *awaiting, contents->failure(), code);
      }
      if (awaiting->awaitsRefresh) refresh(key, *awaiting);
    };
  };
  request.onProgress = [this, key, id](ByteView soFar) {
    if (Entry* awaiting = entryAwaiting(key, id)) receivePart(key, *awaiting, soFar);
  };
  request.onDelay = [this, key, id](const std::string& cause) {
    Entry* awaiting = entryAwaiting(key, id);
    if (awaiting == nullptr || !problems_.isNew(ProblemCode::network, key.first)) return;
    report(key, *awaiting, Severity::warning, ProblemCode::network, cause + "; trying again");
  };
  *load = entry.asset->load = loads_.add(std::move(request), entry.need, guessedBytes);
  if (entry.isOnDemand) loadsInDoubt_.insert(key);
}

Result<AssetCache::Contents> AssetCache::digest(Result<Bytes> file) {
  if (!file) return file.failure();
  auto info = probeAudio(*file);
  if (!info) return info.failure();
  const std::size_t hash = std::hash<std::string_view>()({reinterpret_cast<const char*>(file->data()), file->size()});
  return Contents{std::move(*file), hash, std::move(*info)};
}

// The start of a track's file is a file too, only shorter. So it goes to the engine as it comes, and can be played.
void AssetCache::receivePart(const Key& key, Entry& entry, ByteView soFar) {
  Asset& asset = *entry.asset;
  if (asset.state != Asset::State::loading) return;
  asset.arrivedBytes = soFar.size();
  if (key.second != AssetKind::track) return;

  EngineLink& engine = platform_.output().engine();
  asset.id = entry.incomingId;
  const ByteView part = soFar.subspan(entry.engineBytes);
  engine.addToFile({asset.id, loads_.sizeOf(asset.load).value_or(0)}, Bytes(part.begin(), part.end()));
  setEngineBytes(key, entry, soFar.size());
  if (soFar.size() < entry.nextProbeAtBytes) return;

  const std::int64_t now = platform_.nowMicroseconds();
  if (asset.arrivedFrames.isZero()) entry.playableSinceMicroseconds = now;
  if (std::optional<AudioFileStart> start = probeStart(soFar)) {
    asset.arrivedFrames = FileFrames(start->sureFrames);
    takeInfo(asset, std::move(start->info));
  }
  const double secondsPlayable = static_cast<double>(now - entry.playableSinceMicroseconds) / 1e6;
  const bool isFarAhead =
      asset.arrivedFrames.asDouble() > (secondsPlayable + kFarAheadSeconds) * asset.info.format.sampleRate;
  loads_.setFarAhead(asset.load, isFarAhead);
  const std::size_t step = std::max(soFar.size() / 8, kSmallestProbeStepBytes);
  entry.nextProbeAtBytes = soFar.size() + (isFarAhead ? step : std::min(step, kLargestUrgentProbeStepBytes));
}

void AssetCache::takeInfo(Asset& asset, AudioFileInfo info) {
  // A later link of a chained file can raise its rate, and a track that has started must then be swapped.
  const int rateSoFar = asset.info.format.sampleRate;
  if (rateSoFar != 0 && rateSoFar != info.format.sampleRate) hasChanges_ = true;
  if (!info.seekIndex.empty()) platform_.output().engine().setSeekIndex(asset.id, std::exchange(info.seekIndex, {}));
  asset.info = std::move(info);
}

void AssetCache::receive(const Key& key, Entry& entry, Contents& contents) {
  Asset& asset = *entry.asset;
  if (asset.state == Asset::State::ready && entry.contentHash == contents.hash) return endLoad(key, entry);
  for (const std::string& warning : contents.info.warnings)
    report(key, entry, Severity::warning, ProblemCode::badFile, warning);

  const bool isSound = key.second != AssetKind::track;
  const ClipSize clipSize = clipSizeOf(contents.info, key.second == AssetKind::loopingSound);
  const std::size_t othersDecoded = totals_.decoded + bytesBeingDecoded_ - (entry.isDecoded ? entry.engineBytes : 0);
  const SoundStorage storage = chooseStorage(clipSize, othersDecoded, budgets_.decodedBytes);
  if (isSound && storage != SoundStorage::compressed) {
    const std::size_t bytes = decodedBytesOf(clipSize, storage);
    bytesBeingDecoded_ += bytes;
    return decodeSlice(
        std::make_shared<Decoding>(Decoding{key, asset.load, entry.incomingId, std::move(contents), storage, bytes}));
  }

  const std::size_t size = contents.bytes.size();
  makeReady(key, entry, contents);
  contents.bytes.erase(contents.bytes.begin(), contents.bytes.begin() + static_cast<std::ptrdiff_t>(entry.engineBytes));
  platform_.output().engine().addToFile({asset.id, size, isSound}, std::move(contents.bytes));
  takeInfo(asset, std::move(contents.info));
  setEngineBytes(key, entry, size);
}

// In slices, so that neither a track's load nor a page's next frame waits for a whole sound.
void AssetCache::decodeSlice(const std::shared_ptr<Decoding>& decoding) {
  platform_.assets().runJob([this, decoding]() -> Completion {
    Contents& contents = decoding->contents;
    if (!decoding->decoder) {
      decoding->decoder.emplace(contents.bytes, contents.info, decoding->key.second == AssetKind::loopingSound,
                                decoding->storage == SoundStorage::doubled);
    }
    const bool isDone = decoding->decoder->decodeSlice();
    return [this, decoding, isDone] {
      Entry* entry = entryAwaiting(decoding->key, decoding->id);
      if (entry != nullptr && !isDone) return decodeSlice(decoding);
      bytesBeingDecoded_ -= decoding->reservedBytes;
      if (entry == nullptr) return loads_.finish(decoding->load);

      if (decoding->decoder->hasMetDamage())
        report(decoding->key, *entry, Severity::warning, ProblemCode::badFile, kDamageWarning);
      makeReady(decoding->key, *entry, decoding->contents);
      entry->asset->info = {decoding->contents.info.format, decoding->contents.info.loop, {}};
      platform_.output().engine().addClip(decoding->id, decoding->decoder->takeClip());
      setEngineBytes(decoding->key, *entry, decoding->reservedBytes, /*isDecoded=*/true);
    };
  });
}

/// Gives the asset the id of its new contents, and lets go of any others. The caller hands them to the engine.
void AssetCache::makeReady(const Key& key, Entry& entry, const Contents& contents) {
  Asset& asset = *entry.asset;
  if (asset.state != Asset::State::loading) hasChanges_ = true;
  if (asset.id != entry.incomingId) unload(key, entry);
  asset.state = Asset::State::ready;
  asset.isCutShort = false;
  asset.id = entry.incomingId;
  asset.arrivedBytes = contents.bytes.size();
  entry.contentHash = contents.hash;
  ++readyCount_;
  endLoad(key, entry);
}

void AssetCache::fail(const Key& key, Entry& entry, const Failure& failure, ProblemCode code) {
  report(key, entry, Severity::error, code, failure.cause);
  entry.failedInRetryRound = retryRound_;
  endLoad(key, entry);
  Asset& asset = *entry.asset;
  if (asset.state == Asset::State::ready) return;
  if (entry.need != Need::track || !asset.hasEnoughToStartAt(FileFrames())) {
    unload(key, entry);
    asset = {.state = Asset::State::failed};
    return;
  }
  // It may be playing already. What has come serves as a file that is cut short, until it is tried again.
  asset.state = Asset::State::ready;
  asset.isCutShort = true;
  FrameRange& loop = asset.info.loop;
  loop.end = std::min(loop.end, asset.info.format.frames = asset.arrivedFrames.count());
  if (loop.start >= loop.end) loop.start = 0;
}

void AssetCache::endLoad(const Key& key, Entry& entry) {
  loads_.finish(std::exchange(entry.asset->load, LoadId::none));
  entry.incomingId = AssetId::none;
  entry.nextProbeAtBytes = 0;
  loadsInDoubt_.erase(key);
}

void AssetCache::report(const Key& key, const Entry& entry, Severity severity, ProblemCode code,
                        const std::string& cause) {
  const std::string path = platform_.assets().placeOf(key.first);
  const std::string subject = (key.second == AssetKind::track ? "track " : "sound ") + inQuotes(entry.user);
  problems_.reportOnce({severity, subject + ": " + path + ": " + cause, code, entry.user, path});
}

void AssetCache::setEngineBytes(const Key& key, Entry& entry, std::size_t bytes, bool isDecoded) {
  const std::size_t before = std::exchange(entry.engineBytes, bytes);
  (key.second == AssetKind::track ? totals_.track : totals_.sound) += bytes - before;
  if (entry.isOnDemand) totals_.onDemand += bytes - before;
  if (std::exchange(entry.isDecoded, isDecoded)) totals_.decoded -= before;
  if (isDecoded) totals_.decoded += bytes;
}

void AssetCache::unload(const Key& key, Entry& entry) {
  const AssetId id = std::exchange(entry.asset->id, AssetId::none);
  if (id != AssetId::none) platform_.output().engine().unloadAsset(id);
  setEngineBytes(key, entry, 0);
}

// A file that is on its way for the first time is left to come first, since a track may be playing its start.
void AssetCache::refresh(const Key& key, Entry& entry) {
  entry.awaitsRefresh = entry.asset->state == Asset::State::loading && entry.engineBytes > 0;
  if (entry.hold.expired()) entry.need = Need::preload;
  if (!entry.awaitsRefresh) load(key, entry, entry.asset->arrivedBytes);
}

void AssetCache::refresh(const std::string& path) {
  for (auto each = entries_.lower_bound({path, AssetKind::track}); each != entries_.end() && each->first.first == path;
       ++each) {
    refresh(each->first, each->second);
  }
}

void AssetCache::refreshAll() {
  for (auto& [key, entry] : entries_) refresh(key, entry);
}

void AssetCache::evictIfIdle(Entries::iterator found) {
  auto& [key, entry] = *found;
  if (!entry.hold.expired() || !loads_.cancel(entry.asset->load)) return;
  unload(key, entry);
  loadsInDoubt_.erase(key);
  if (entry.placeAmongIdle) idle_.erase(*entry.placeAmongIdle);
  entries_.erase(found);
}

void AssetCache::cancelUnwanted() {
  for (const Key& key : std::exchange(loadsInDoubt_, {})) {
    // Nobody holds a file that has failed, though the music may be waiting for it to turn up.
    const auto found = entries_.find(key);
    if (found->second.asset->state != Asset::State::failed) evictIfIdle(found);
  }
}

void AssetCache::trimOnDemand() {
  for (auto next = idle_.begin(); totals_.onDemand > budgets_.onDemandBytes && next != idle_.end();) {
    // One that has failed takes no room, and would be read again as soon as it was forgotten.
    const auto found = entries_.find(*next++);
    if (found->second.asset->state != Asset::State::failed) evictIfIdle(found);
  }
}

void AssetCache::trimSounds() {
  for (auto next = entries_.begin(); next != entries_.end();) {
    const auto found = next++;
    if (!found->second.isOnDemand) evictIfIdle(found);
  }
}

void AssetCache::clear() {
  for (const auto& [key, entry] : entries_) loads_.cancel(entry.asset->load);
  entries_.clear();
  idle_.clear();
  loadsInDoubt_.clear();
  totals_ = {};
}

}  // namespace segue
