#include "platform-web/page/fetched_assets.hpp"

#include <utility>

#include "segue/base/too_large.hpp"

namespace segue::web {

FetchedAssets::FetchedAssets(SeguePlatform platform, ReadCallback read)
    : platform_(platform), read_(read ? readThrough(std::move(read)) : ReadFile()) {}

bool FetchedAssets::resolvesNames() const { return !read_ && segue_host_uses_fetch(); }

void FetchedAssets::load(const std::string& path, std::size_t maxBytes, Digest digest) {
  requests_[++lastRequest_] = {path, maxBytes, std::move(digest)};
  if (read_) {
    segue_host_pump_soon(platform_);
  } else {
    segue_host_load(platform_, lastRequest_, path.data(), path.size(), maxBytes);
  }
}

std::string FetchedAssets::placeOf(const std::string& path) const {
  return takeTextIfAny(segue_host_offer_url_of(platform_, path.data(), path.size())).value_or(path);
}

void FetchedAssets::finish(std::uint32_t request, Result<Bytes> file) {
  const auto entry = requests_.extract(request);
  if (const Completion completion = entry.mapped().digest(std::move(file))) completion();
}

void FetchedAssets::refuseAsTooLarge(std::uint32_t request) {
  finish(request, fileTooLarge(requests_[request].maxBytes));
}

void FetchedAssets::readWaiting() {
  while (read_ && !requests_.empty()) {
    const auto& [number, request] = *requests_.begin();
    finish(number, read_(request.path, request.maxBytes));
  }
}

}  // namespace segue::web
