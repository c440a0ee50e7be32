#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <tuple>
#include <vector>

#include "segue/platform/platform.hpp"

namespace segue {

/// Why a file is wanted, the most pressing first.
enum class Need : std::uint8_t {
  bank,
  track,        ///< It was asked for, or is next in its channel.
  playedSound,  ///< The game has tried to play it.
  sound,        ///< These go from the smallest up.
  preload,
};

/// Hands loads to the platform in order of need. A slow link is shared among all that are under way, so the rest wait
/// here, where one that is no longer wanted costs nothing.
class LoadQueue {
 public:
  explicit LoadQueue(Platform& platform) : platform_(platform), source_(platform.assets()) {}

  /// Nothing starts before `startWhatIsDue`. `guessedBytes` serves until the file's size is known.
  LoadId add(LoadRequest request, Need need, std::size_t guessedBytes = 0);
  /// Does nothing unless that is more pressing than its need so far.
  void raise(LoadId id, Need need);
  /// A track holds up sounds and preloads until it is far enough ahead of its playing.
  void setFarAhead(LoadId id, bool isFarAhead);
  /// True if nothing more will be heard of it. One that cannot be stopped goes on, and must be finished as usual.
  bool cancel(LoadId id);
  /// Frees its place, once its digest and any decoding are done.
  void finish(LoadId id);
  void startWhatIsDue();

  [[nodiscard]] std::optional<std::size_t> sizeOf(LoadId id) const;
  [[nodiscard]] std::size_t guessedSizeOf(LoadId id) const;

 private:
  using Order = std::tuple<Need, std::size_t, LoadId>;

  struct Load {
    LoadRequest request;
    Need need = Need::preload;
    std::size_t guessedBytes = 0;
    std::int64_t addedMicroseconds = 0;
    std::optional<std::size_t> size{};
    bool isFarAhead = false;
    bool isDelayed = false;  ///< The network has failed it for now.
    bool isRead = false;     ///< Only its decoding is left.
    bool wasGivenUp = false;
  };

  [[nodiscard]] Order orderOf(LoadId id) const;
  [[nodiscard]] bool mayStart(const Load& load) const;
  void start(LoadId id);
  void onSize(LoadId id, std::size_t bytes);
  void findSizes();
  /// Runs `change` on the load if it is still here, and keeps its place in the queue right.
  void update(LoadId id, const std::function<void(Load&)>& change);

  Platform& platform_;
  AssetSource& source_;
  LoadId newestId_ = LoadId::none;
  std::map<LoadId, Load> loads_;
  std::set<Order> waiting_;
  std::vector<LoadId> underWay_;
  std::vector<LoadId> unsized_;
  int sizingJobs_ = 0;
  std::int64_t tracksWaitUntilMicroseconds_ = 0;
};

}  // namespace segue
