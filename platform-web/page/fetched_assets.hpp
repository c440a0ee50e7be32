#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>

#include "platform-web/page/host.hpp"
#include "segue/platform/offline.hpp"
#include "segue/platform/platform.hpp"

namespace segue::web {

/// Files from the network, or from the game's `read`. They are digested on the main thread, there being no other.
class FetchedAssets final : public AssetSource {
 public:
  FetchedAssets(SeguePlatform platform, ReadCallback read);

  void load(const std::string& path, std::size_t maxBytes, Digest digest) override;
  [[nodiscard]] bool resolvesNames() const override;
  [[nodiscard]] std::string placeOf(const std::string& path) const override;

  void finish(std::uint32_t request, Result<Bytes> file);
  void refuseAsTooLarge(std::uint32_t request);
  /// Calls the game's `read` for the loads that are waiting.
  void readWaiting();

 private:
  struct Request {
    std::string path;
    std::size_t maxBytes = 0;
    Digest digest;
  };

  SeguePlatform platform_;
  ReadFile read_;
  std::map<std::uint32_t, Request> requests_;
  std::uint32_t lastRequest_ = 0;
};

}  // namespace segue::web
