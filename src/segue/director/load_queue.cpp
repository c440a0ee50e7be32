#include "segue/director/load_queue.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace segue {
namespace {

/// A file this large takes over a second of a slow link.
constexpr std::size_t kLargeBytes = std::size_t{256} << 10;
constexpr int kMaxLargeLoads = 2;
/// Loads that the network has failed give up their places, but not to every sound of the bank.
constexpr std::size_t kMaxLoadsUnderWay = 16;
/// A track that is given up sooner was never meant: the game has made two calls in one frame.
constexpr std::int64_t kSameFrameMicroseconds = 4000;

}  // namespace

LoadQueue::Order LoadQueue::orderOf(LoadId id) const {
  const Load& load = loads_.find(id)->second;
  return {load.need, load.need == Need::sound ? load.size.value_or(load.guessedBytes) : 0, id};
}

LoadId LoadQueue::add(LoadRequest request, Need need, std::size_t guessedBytes) {
  const LoadId id = takeNextId(newestId_);
  loads_.emplace(id, Load{std::move(request), need, guessedBytes, platform_.nowMicroseconds()});
  waiting_.insert(orderOf(id));
  if (need >= Need::sound) unsized_.push_back(id);
  return id;
}

void LoadQueue::update(LoadId id, const std::function<void(Load&)>& change) {
  const auto found = loads_.find(id);
  if (found == loads_.end()) return;
  const bool isWaiting = waiting_.erase(orderOf(id)) > 0;
  change(found->second);
  if (isWaiting) waiting_.insert(orderOf(id));
}

void LoadQueue::raise(LoadId id, Need need) {
  update(id, [need](Load& load) { load.need = std::min(load.need, need); });
}

void LoadQueue::setFarAhead(LoadId id, bool isFarAhead) {
  update(id, [isFarAhead](Load& load) { load.isFarAhead = isFarAhead; });
}

bool LoadQueue::cancel(LoadId id) {
  const auto found = loads_.find(id);
  if (found == loads_.end()) return true;
  Load& load = found->second;
  // A player who hurries through screens would otherwise start a load for each.
  const std::int64_t now = platform_.nowMicroseconds();
  if (load.need == Need::track && !std::exchange(load.wasGivenUp, true) &&
      now - load.addedMicroseconds >= kSameFrameMicroseconds) {
    tracksWaitUntilMicroseconds_ = now + std::int64_t{1000} * source_.pacing().settleMs;
  }
  if (waiting_.erase(orderOf(id)) == 0 && (load.isRead || !source_.cancel(id))) return false;
  finish(id);
  return true;
}

void LoadQueue::finish(LoadId id) {
  std::erase(underWay_, id);
  loads_.erase(id);
}

std::optional<std::size_t> LoadQueue::sizeOf(LoadId id) const {
  const auto found = loads_.find(id);
  return found != loads_.end() ? found->second.size : std::nullopt;
}

std::size_t LoadQueue::guessedSizeOf(LoadId id) const {
  const auto found = loads_.find(id);
  return found != loads_.end() ? found->second.guessedBytes : 0;
}

void LoadQueue::startWhatIsDue() {
  while (!waiting_.empty()) {
    const LoadId id = std::get<LoadId>(*waiting_.begin());
    const Load& load = loads_.find(id)->second;
    if (load.need >= Need::sound) findSizes();
    if (!mayStart(load)) return;
    waiting_.erase(waiting_.begin());
    start(id);
  }
  unsized_.clear();
}

bool LoadQueue::mayStart(const Load& load) const {
  const auto count = [this](auto holds) {
    return std::ranges::count_if(underWay_, [&](LoadId id) {
      const Load& other = loads_.find(id)->second;
      return !other.isDelayed && holds(other);
    });
  };
  const auto isLarge = [](const Load& each) { return each.size.value_or(each.guessedBytes) > kLargeBytes; };
  const LoadPacing pacing = source_.pacing();
  if (pacing.isOneAtATime && count([](const Load& other) { return !other.isRead; }) > 0) return false;
  if (load.need == Need::bank) return true;
  if (load.need == Need::track) return platform_.nowMicroseconds() >= tracksWaitUntilMicroseconds_;
  // Loads that the network keeps failing must not keep a sound waiting that the game has played.
  if (load.need == Need::playedSound) return std::cmp_less(count([](const Load&) { return true; }), kMaxLoadsUnderWay);
  if (underWay_.size() >= kMaxLoadsUnderWay) return false;

  const bool isHeldUp = count([](const Load& other) { return other.need <= Need::track && !other.isFarAhead; }) > 0;
  return !isHeldUp && sizingJobs_ == 0 &&
         count([](const Load& other) { return other.need > Need::track; }) < pacing.backgroundLoads &&
         (!isLarge(load) || count(isLarge) < kMaxLargeLoads);
}

void LoadQueue::start(LoadId id) {
  underWay_.push_back(id);
  const LoadRequest& own = loads_.find(id)->second.request;
  LoadRequest request{own.path, own.maxBytes, {}};
  request.digest = [this, id, digest = own.digest](Result<Bytes> file) -> Completion {
    return [this, id, completion = digest(std::move(file))] {
      update(id, [](Load& load) {
        load.isRead = true;
        load.isDelayed = false;
      });
      completion();
    };
  };
  request.onSize = [this, id](std::size_t bytes) { onSize(id, bytes); };
  request.onProgress = [this, id, onProgress = own.onProgress](std::span<const std::uint8_t> soFar) {
    update(id, [](Load& load) { load.isDelayed = false; });
    if (onProgress) onProgress(soFar);
  };
  request.onDelay = [this, id, onDelay = own.onDelay](const std::string& cause) {
    update(id, [](Load& load) { load.isDelayed = true; });
    onDelay(cause);
  };
  source_.load(id, std::move(request));
}

// A server tells a file's size only once it is asked for the file. A large sound then goes back, behind the small ones.
void LoadQueue::onSize(LoadId id, std::size_t bytes) {
  Load& load = loads_.find(id)->second;
  const bool isNews = !std::exchange(load.size, bytes);
  const bool smallOnesWait = !waiting_.empty() && *waiting_.begin() < Order(Need::sound, kLargeBytes, id);
  if (!isNews || load.need != Need::sound || bytes <= kLargeBytes || !smallOnesWait || !source_.cancel(id)) return;
  std::erase(underWay_, id);
  load.isDelayed = false;
  waiting_.insert(orderOf(id));
}

void LoadQueue::findSizes() {
  AssetSource::SizeFinder findSize = unsized_.empty() ? nullptr : source_.sizeFinder();
  if (!findSize) return unsized_.clear();
  std::vector<std::tuple<LoadId, std::string, std::optional<std::size_t>>> files;
  for (const LoadId id : std::exchange(unsized_, {})) {
    update(id, [&](const Load& load) { files.emplace_back(id, load.request.path, std::nullopt); });
  }
  ++sizingJobs_;
  source_.runJob([this, findSize = std::move(findSize), files = std::move(files)]() mutable -> Completion {
    for (auto& [id, path, size] : files) size = findSize(path);
    return [this, files = std::move(files)] {
      for (const auto& file : files) update(std::get<0>(file), [&](Load& load) { load.size = std::get<2>(file); });
      --sizingJobs_;
    };
  });
}

}  // namespace segue
