#pragma once

#include <array>
#include <cstddef>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "platform-web/page/host.hpp"
#include "segue/decode/block_decoder.hpp"
#include "segue/platform/offline.hpp"
#include "segue/platform/platform.hpp"

namespace segue::web {

/// Files from the network, or from the game's `read`. They are digested on the main thread, there being no other. A
/// file whose codec has yet to be fetched is held back until it has been.
class FetchedAssets final : public AssetSource {
 public:
  FetchedAssets(SeguePlatform platform, ReadCallback read);

  void load(LoadId id, LoadRequest request) override;
  bool cancel(LoadId id) override;
  void runJob(Job job) override;
  [[nodiscard]] LoadPacing pacing() const override;
  [[nodiscard]] bool resolvesNames() const override { return usesFetch(); }
  [[nodiscard]] std::string placeOf(const std::string& path) const override;

  // The page's news of a load that has neither ended nor been cancelled.
  void expect(LoadId id, std::size_t bytes);
  /// Takes the bytes that the page has on offer.
  void append(LoadId id, std::size_t bytes);
  /// Whether these are the bytes that have arrived, from `start` on.
  [[nodiscard]] bool holds(LoadId id, std::size_t start, const Bytes& bytes) const;
  void delay(LoadId id, const std::string& cause);
  void finish(LoadId id);
  void fail(LoadId id, Failure failure);
  void refuseAsTooLarge(LoadId id);

  /// There is a cause if it could not be fetched.
  void onCodecAnswered(CodecLibrary library, const std::optional<std::string>& cause);

  /// Once for each `runJob`.
  void runNextJob();

 private:
  struct Load {
    LoadRequest request;
    Bytes soFar;
    std::optional<CodecLibrary> awaitedCodec;
    bool isWhole = false;
  };

  [[nodiscard]] bool usesFetch() const { return !read_ && segue_host_uses_fetch(); }
  /// Notes which codec the load has to wait for, if any, and has that fetched.
  void findCodec(Load& load);
  /// Passes on what has arrived, unless the load is waiting.
  void passOn(LoadId id);
  void digest(LoadId id, Result<Bytes> file);

  SeguePlatform platform_;
  ReadFile read_;
  /// Shared, so that a load outlives a callback of its own that cancels it.
  std::map<LoadId, std::shared_ptr<Load>> loads_;
  std::deque<Job> jobs_;
  enum class CodecState : std::uint8_t { absent, onItsWay, fetched };
  std::array<CodecState, kCodecLibraryNames.size()> codecs_{};
};

}  // namespace segue::web
