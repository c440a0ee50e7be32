#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <string_view>
#include <utility>

#include "segue/director/director.hpp"
#include "segue/director/preloader.hpp"
#include "segue/platform/platform.hpp"
#include "segue/service/outbox.hpp"
#include "segue/service/settings_keeper.hpp"

namespace segue {

/// All that is behind an `AudioService`: it joins the platform to the director, and lets one caller in at a time.
class Session final : private PlatformListener, BankListener {
 public:
  Session(std::unique_ptr<Platform> platform, Options options);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() { close(); }

  /// Stops the platform. It may be called from the game's callback, inside `update`.
  void close();

  /// Runs a call that changes something, then brings the engine up to date.
  template <typename Call>
  void runAndReconcile(Call&& call) {
    if (closed_) return;
    const std::lock_guard lock(*platform_);
    status_ = status();
    std::forward<Call>(call)();
    reconcile();
    platform_->afterCall();
  }

  /// The same for a call that needs the bank. Until that has loaded they wait, in order.
  void runWhenBankIsLoaded(std::function<void(Director&)> call);

  template <typename Query>
  [[nodiscard]] auto answer(Query&& query) {
    using Answer = decltype(query());
    if (closed_) return Answer();
    const std::lock_guard lock(*platform_);
    return std::forward<Query>(query)();
  }

  void update();
  /// False if the platform has an output of its own.
  bool render(float* interleavedStereo, std::size_t frames);
  void define(std::string_view json);
  void restoreState(std::string_view text);

  // Only from inside `runAndReconcile` or `answer`.
  [[nodiscard]] Director& director() { return director_; }
  [[nodiscard]] SoundDirector& sounds() { return sounds_; }
  [[nodiscard]] Preloader& preloader() { return preloader_; }
  [[nodiscard]] SettingsKeeper& settings() { return settings_; }
  [[nodiscard]] Status status() const;
  [[nodiscard]] NowPlaying nowPlaying(std::string_view channel);
  [[nodiscard]] Inspection inspect() const;
  [[nodiscard]] std::string saveState() const;
  void reload();
  void retryBank() { banks_.retry(); }
  void onFocusChanged(bool focused) override { focused_ = focused; }
  void onFileChanged(const std::string& path) override;

 private:
  void pump() override;
  void onEngineReplaced() override;
  void onProblem(Problem problem) override;
  void onBankLoaded(bool isAccepted) override;
  void onDefined(const Bank& fragment) override;

  void onEvent(Event event);
  void runOldestWaitingCall();
  void reconcile();
  [[nodiscard]] Gains gains() const;

  std::unique_ptr<Platform> platform_;
  std::function<void(const Event&)> onEvent_;
  std::function<void(const Problem&)> onProblem_;
  Outbox outbox_;
  ProblemLog problems_;
  SettingsKeeper settings_;
  LoadQueue loads_;
  BankKeeper banks_;
  AssetCache assets_;
  BusTable buses_;
  Status status_ = Status::loading;  ///< As of the call or the pump that is under way.
  std::uint64_t seed_;
  PlayerRegistry players_;
  SoundDirector sounds_;
  Director director_;
  Preloader preloader_;
  std::deque<std::function<void(Director&)>> callsBeforeBank_;
  std::shared_ptr<const SavedState> stateToRestore_;  ///< While that waits for the bank.
  Frames engineFrame_ = 0;
  bool focused_ = true;
  bool closed_ = false;  ///< Only the game's thread uses it.
};

}  // namespace segue
