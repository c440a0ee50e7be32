#include "platform-web/page/fetched_assets.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "segue/base/too_large.hpp"

namespace segue::web {
namespace {

/// Browsers open six connections to a server, and this leaves two for what is needed at once.
constexpr int kBackgroundLoads = 4;
/// A little over two frames.
constexpr int kSettleMs = 40;
/// Past this much cover art, a file's codec is looked for only once all of it is there.
constexpr std::size_t kMostBytesBeforeFormat = std::size_t{1} << 20;

}  // namespace

FetchedAssets::FetchedAssets(SeguePlatform platform, ReadCallback read)
    : platform_(platform), read_(read ? readThrough(std::move(read)) : ReadFile()) {}

void FetchedAssets::load(LoadId id, LoadRequest request) {
  const auto load = loads_[id] = std::make_shared<Load>(std::move(request));
  const LoadRequest& asked = load->request;
  if (!read_) return segue_host_load(platform_, id, asked.path.data(), asked.path.size(), asked.maxBytes);
  runJob([this, id, load] {
    if (!loads_.contains(id)) return Completion();
    Result<Bytes> file = read_(load->request.path, load->request.maxBytes);
    if (file) {
      load->soFar = std::move(*file);
      finish(id);
    } else {
      fail(id, file.failure());
    }
    return Completion();
  });
}

bool FetchedAssets::cancel(LoadId id) {
  segue_host_cancel_load(platform_, id);
  return loads_.erase(id) > 0;
}

void FetchedAssets::runJob(Job job) {
  jobs_.push_back(std::move(job));
  segue_host_run_job_soon(platform_);
}

LoadPacing FetchedAssets::pacing() const {
  if (read_) return {.isOneAtATime = true};
  return {.backgroundLoads = kBackgroundLoads, .settleMs = segue_host_reads_at_once() ? 0 : kSettleMs};
}

std::string FetchedAssets::placeOf(const std::string& path) const {
  return takeTextIfAny(segue_host_offer_url_of(platform_, path.data(), path.size())).value_or(path);
}

void FetchedAssets::expect(LoadId id, std::size_t bytes) {
  const std::shared_ptr<Load> load = loads_[id];
  load->soFar.reserve(bytes);
  if (load->request.onSize) load->request.onSize(bytes);
}

void FetchedAssets::append(LoadId id, std::size_t bytes) {
  const std::shared_ptr<Load> load = loads_[id];
  const std::size_t start = load->soFar.size();
  load->soFar.resize(start + bytes);
  segue_host_take(load->soFar.data() + start);
  if (!usesFetch()) return;
  if (start < kMostBytesBeforeFormat) findCodec(*load);
  passOn(id);
}

bool FetchedAssets::holds(LoadId id, std::size_t start, const Bytes& bytes) const {
  return std::ranges::equal(bytes, std::span(loads_.find(id)->second->soFar).subspan(start, bytes.size()));
}

void FetchedAssets::delay(LoadId id, const std::string& cause) {
  const std::shared_ptr<Load> load = loads_[id];
  if (load->request.onDelay) load->request.onDelay(cause);
}

void FetchedAssets::finish(LoadId id) {
  Load& load = *loads_[id];
  load.isWhole = true;
  findCodec(load);
  passOn(id);
}

void FetchedAssets::fail(LoadId id, Failure failure) { digest(id, std::move(failure)); }

void FetchedAssets::refuseAsTooLarge(LoadId id) { fail(id, fileTooLarge(loads_[id]->request.maxBytes)); }

void FetchedAssets::onCodecAnswered(CodecLibrary library, const std::optional<std::string>& cause) {
  // After a failure, the next file that needs it tries again.
  codecs_[static_cast<std::size_t>(library)] = cause ? CodecState::absent : CodecState::fetched;
  for (const auto& [id, load] : loads_) {
    if (load->awaitedCodec != library) continue;
    // Each has a task of its own, as it would have had without the wait.
    runJob([this, id, library, cause] {
      if (!loads_.contains(id)) return Completion();
      if (cause) {
        segue_host_cancel_load(platform_, id);
        fail(id, libraryNotLoaded(library, "that could not be loaded (" + *cause + ")"));
      } else {
        loads_[id]->awaitedCodec.reset();
        passOn(id);
      }
      return Completion();
    });
  }
}

void FetchedAssets::runNextJob() {
  const Job job = std::move(jobs_.front());
  jobs_.pop_front();
  if (const Completion completion = job()) completion();
}

void FetchedAssets::findCodec(Load& load) {
  const auto library = load.awaitedCodec ? std::nullopt : libraryNeededBy(load.soFar);
  if (!library) return;
  CodecState& state = codecs_[static_cast<std::size_t>(*library)];
  if (state == CodecState::fetched) return;
  load.awaitedCodec = library;
  if (std::exchange(state, CodecState::onItsWay) == CodecState::absent) segue_host_fetch_codec(platform_, *library);
}

void FetchedAssets::passOn(LoadId id) {
  const std::shared_ptr<Load> load = loads_[id];
  if (load->awaitedCodec) return;
  if (load->isWhole) return digest(id, std::move(load->soFar));
  if (load->request.onProgress) load->request.onProgress(load->soFar);
}

void FetchedAssets::digest(LoadId id, Result<Bytes> file) {
  const auto entry = loads_.extract(id);
  // Looking through a large file and handing it over take milliseconds each, so the second is the next task.
  jobs_.emplace_front([completion = entry.mapped()->request.digest(std::move(file))] { return completion; });
  segue_host_run_job_soon(platform_);
}

}  // namespace segue::web
