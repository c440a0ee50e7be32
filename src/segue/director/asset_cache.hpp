#pragma once

#include <cstddef>
#include <cstdint>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "segue/bank/bank.hpp"
#include "segue/base/problem_log.hpp"
#include "segue/decode/decoder.hpp"
#include "segue/director/load_queue.hpp"

namespace segue {

/// A track's file stays compressed. A sound's may be decoded, in one way if it loops and in another if not.
enum class AssetKind : std::uint8_t { track, sound, loopingSound };

/// A track starts, or goes on after its data ran out, once it can play this long.
inline constexpr double kSecondsToStart = 0.4;

/// What is known of a file. Its contents are in the engine.
struct Asset {
  enum class State : std::uint8_t { loading, ready, failed };

  State state = State::loading;
  AssetId id = AssetId::none;  ///< It changes when the file does.
  AudioFileInfo info{};
  /// Of a track's file that is loading: the frames that can be played already. `info` is then that of `probeStart`.
  FileFrames arrivedFrames{};
  std::size_t arrivedBytes = 0;
  LoadId load = LoadId::none;  ///< While one is under way.
  bool isCutShort = false;     ///< Its download failed once it could be playing, so it is `ready` with what had come.

  [[nodiscard]] bool hasEnoughToStartAt(FileFrames start) const {
    return (arrivedFrames - start).asDouble() > kSecondsToStart * info.format.sampleRate;
  }
};

/// The cache keeps an asset, and goes on loading it, for as long as somebody holds it. It must outlive them.
using HeldAssets = std::vector<std::shared_ptr<const Asset>>;

/// One of the files of a track or a sound.
struct FileUse {
  AssetKind kind = AssetKind::track;
  const std::string& path;
  const std::string& user;  ///< The name to blame in a problem.
  /// A track's, or a sound's that loads on demand: once nobody holds it, it is kept only as long as there is room.
  bool isOnDemand = true;
  std::size_t guessedBytes = 0;
};

struct CacheBudgets {
  std::size_t onDemandBytes = 0;
  std::size_t decodedBytes = 0;
};

/// Loads audio files into the engine, once each, and reports those that fail.
class AssetCache {
 public:
  AssetCache(LoadQueue& loads, Platform& platform, ProblemLog& problems, CacheBudgets budgets)
      : loads_(loads), platform_(platform), problems_(problems), budgets_(budgets) {}

  /// Starts loading it if need be.
  std::shared_ptr<const Asset> get(const FileUse& file, Need need);
  /// Null unless somebody holds it.
  [[nodiscard]] const Asset* findHeld(const FileUse& file) const;
  [[nodiscard]] std::set<const Asset*> allHeld() const;
  /// Files that have failed so far are tried again when they are next asked for.
  void allowRetries() { ++retryRound_; }

  /// Reads it again if it is cached. Until that succeeds, the old contents serve.
  void refresh(const std::string& path);
  void refreshAll();
  /// Whether a refresh has changed any file since the last call.
  [[nodiscard]] bool takeChanges() { return std::exchange(hasChanges_, false); }

  /// How often a file has become ready.
  [[nodiscard]] std::uint32_t readyCount() const { return readyCount_; }
  /// Cancels the loads on demand that nobody holds any more.
  void cancelUnwanted();
  /// Evicts on-demand files that nobody holds, longest unused first, until all of that kind fit the budget.
  void trimOnDemand();
  /// Evicts the other files that nobody holds: those of sounds that have left the bank.
  void trimSounds();
  /// For a new engine, which has none of them.
  void clear();

  [[nodiscard]] std::size_t trackBytes() const { return totals_.track; }
  [[nodiscard]] std::size_t soundBytes() const { return totals_.sound; }

 private:
  using Key = std::pair<std::string, AssetKind>;

  struct Entry {
    std::shared_ptr<Asset> asset = std::make_shared<Asset>();
    std::weak_ptr<const Asset> hold;  ///< What all its holders share.
    bool isOnDemand = false;
    std::string user;
    Need need = Need::preload;
    AssetId incomingId = AssetId::none;  ///< For the contents that the load under way brings.
    std::optional<std::uint32_t> failedInRetryRound;
    std::size_t contentHash = 0;
    std::size_t engineBytes = 0;
    bool isDecoded = false;
    std::optional<std::list<Key>::iterator> placeAmongIdle;
    // Of a track's file, while it arrives.
    std::size_t nextProbeAtBytes = 0;
    std::int64_t playableSinceMicroseconds = 0;
    bool awaitsRefresh = false;  ///< It may have changed since its download began.
  };

  struct Totals {
    std::size_t track = 0;
    std::size_t sound = 0;
    std::size_t decoded = 0;
    std::size_t onDemand = 0;
  };

  struct Contents;
  struct Decoding;
  using Entries = std::map<Key, Entry>;

  [[nodiscard]] static Result<Contents> digest(Result<Bytes> file);
  [[nodiscard]] std::shared_ptr<const Asset> hold(const Key& key, Entry& entry);
  void onLastHolderGone(const Key& key, const Asset& asset);
  void load(const Key& key, Entry& entry, std::size_t guessedBytes = 0);
  [[nodiscard]] Entry* entryAwaiting(const Key& key, AssetId incomingId);
  void receivePart(const Key& key, Entry& entry, ByteView soFar);
  void receive(const Key& key, Entry& entry, Contents& contents);
  void takeInfo(Asset& asset, AudioFileInfo info);
  void endLoad(const Key& key, Entry& entry);
  void refresh(const Key& key, Entry& entry);
  void fail(const Key& key, Entry& entry, const Failure& failure, ProblemCode code);
  void decodeSlice(const std::shared_ptr<Decoding>& decoding);
  void makeReady(const Key& key, Entry& entry, const Contents& contents);
  void report(const Key& key, const Entry& entry, Severity severity, ProblemCode code, const std::string& cause);
  void setEngineBytes(const Key& key, Entry& entry, std::size_t bytes, bool isDecoded = false);
  void unload(const Key& key, Entry& entry);
  void evictIfIdle(Entries::iterator found);

  LoadQueue& loads_;
  Platform& platform_;
  ProblemLog& problems_;
  CacheBudgets budgets_;
  Entries entries_;
  // These two have only files on demand, so that an update costs nothing for those that are held.
  std::list<Key> idle_;         ///< Nobody holds them. Longest unused first.
  std::set<Key> loadsInDoubt_;  ///< They have begun, or lost their last holder, since `cancelUnwanted`.
  Totals totals_;
  std::size_t bytesBeingDecoded_ = 0;
  AssetId newestId_ = AssetId::none;
  std::uint32_t retryRound_ = 0;  ///< How often `allowRetries` has been called.
  std::uint32_t readyCount_ = 0;
  bool hasChanges_ = false;
};

}  // namespace segue
