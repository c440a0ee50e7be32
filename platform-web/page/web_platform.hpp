#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "platform-web/page/fetched_assets.hpp"
#include "platform-web/page/stored_settings.hpp"
#include "segue/base/job.hpp"
#include "segue/platform/platform.hpp"

namespace segue::web {

void logToConsole(const Problem& problem);

/// All of a page's platform but its output. Everything runs on the main thread, so there is no lock.
class WebPlatform : public Platform {
 public:
  /// Takes `options.read`.
  explicit WebPlatform(Options& options);

  void start(PlatformListener& listener) override { listener_ = &listener; }
  void stop() override { segue_host_close(this); }

  FetchedAssets& assets() override { return assets_; }
  StoredSettings* settingsStore() override { return settings_ ? &*settings_ : nullptr; }

  [[nodiscard]] std::int64_t nowMicroseconds() const override;
  [[nodiscard]] std::uint64_t randomSeed() override;
  void log(const Problem& problem) override { logToConsole(problem); }

  [[nodiscard]] PlatformListener& listener() const { return *listener_; }
  /// Runs ten times a second, and after any news from the page.
  virtual void pump();

 protected:
  /// A page has no other thread for an engine's jobs, so the engine runs them itself.
  static std::function<void(Job)> jobRunner() { return {}; }
  /// For a problem that is found before the core is ready to hear of it.
  void reportSoon(Problem problem);

 private:
  PlatformListener* listener_ = nullptr;
  FetchedAssets assets_;
  std::optional<StoredSettings> settings_;
  std::vector<Problem> unreported_;
};

}  // namespace segue::web
