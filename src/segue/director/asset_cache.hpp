#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <list>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "segue/bank/bank.hpp"
#include "segue/base/problem_log.hpp"
#include "segue/decode/decoder.hpp"
#include "segue/platform/platform.hpp"

namespace segue {

/// A track's file stays compressed; an effect's is decoded, in one way if it loops and in another if not.
enum class AssetKind : std::uint8_t { stream, clip, loopingClip };

/// What is known of a file. Its contents are in the engine.
struct Asset {
  enum class State : std::uint8_t { loading, ready, failed };

  State state = State::loading;
  AssetId id = AssetId::none;  ///< It changes when the file does.
  AudioFileInfo info;          ///< Of a stream.
};

/// The cache keeps an asset for as long as somebody holds it.
using HeldAssets = std::vector<std::shared_ptr<const Asset>>;

/// Loads audio files into the engine, once each, and reports those that fail.
class AssetCache {
 public:
  AssetCache(AssetSource& source, Output& output, ProblemLog& problems, std::size_t streamBudgetBytes)
      : source_(source), output_(output), problems_(problems), budgetBytes_(streamBudgetBytes) {}

  /// Starts loading it if need be. It stays cached while the result is held. `user` is the track or sound to blame.
  std::shared_ptr<const Asset> get(AssetKind kind, const std::string& path, const std::string& user);
  /// Files that have failed so far are tried again when they are next asked for.
  void allowRetries() { ++retryRound_; }

  /// Reads it again if it is cached. Until that succeeds, the old contents serve.
  void refresh(const std::string& path);
  void refreshAll();
  /// Whether a refresh has changed any file since the last call.
  [[nodiscard]] bool takeChanges() { return std::exchange(hasChanges_, false); }

  /// Evicts streams that nobody holds, longest unused first, until all streams fit the budget.
  void trimStreams();
  /// Evicts clips that nobody holds.
  void trimClips();
  /// For a new engine, which has none of them.
  void clear();

  [[nodiscard]] std::size_t streamBytes() const { return streamBytes_; }
  [[nodiscard]] std::size_t clipBytes() const { return clipBytes_; }

 private:
  struct Entry {
    std::shared_ptr<Asset> asset = std::make_shared<Asset>();
    std::string user;
    AssetId latestLoad = AssetId::none;  ///< The id that it will have. The result of any other load is stale.
    std::uint32_t failedInRetryRound = 0;
    std::size_t contentHash = 0;
    std::size_t bytes = 0;
    std::list<std::string>::iterator placeInOrder{};  ///< Of a stream.
  };
  struct Contents;

  static Result<Contents> digest(AssetKind kind, Result<Bytes> file);
  ByName<Entry>& entriesOf(AssetKind kind) { return entries_[static_cast<std::size_t>(kind)]; }
  std::size_t& bytesOf(AssetKind kind) { return kind == AssetKind::stream ? streamBytes_ : clipBytes_; }
  void load(AssetKind kind, const std::string& path, Entry& entry);
  void receive(AssetKind kind, const std::string& path, AssetId id, Result<Contents>& contents);
  bool evictIfIdle(AssetKind kind, const std::string& path);
  void unload(AssetKind kind, const Entry& entry);

  AssetSource& source_;
  Output& output_;
  ProblemLog& problems_;
  std::size_t budgetBytes_;
  std::array<ByName<Entry>, 3> entries_;
  std::list<std::string> streamOrder_;  ///< Longest unused first.
  std::size_t streamBytes_ = 0;
  std::size_t clipBytes_ = 0;
  AssetId newestId_ = AssetId::none;
  std::uint32_t retryRound_ = 0;  ///< How often `allowRetries` has been called.
  bool hasChanges_ = false;
};

}  // namespace segue
