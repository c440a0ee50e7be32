#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "segue/base/problem_log.hpp"
#include "segue/platform/platform.hpp"
#include "segue/settings.hpp"

namespace segue {

/// Holds the saved settings and the preview, and talks to the store.
class SettingsKeeper {
 public:
  /// With no store, `initial` is all there is.
  SettingsKeeper(SettingsStore* store, const Settings& initial, ProblemLog& problems);

  void load(std::int64_t nowMicroseconds);
  /// Gives up waiting for the store when it has been silent too long. A late answer is still taken.
  void checkDeadline(std::int64_t nowMicroseconds);
  /// Looks up the saved volumes of buses that are new.
  void addBuses(const std::vector<std::string>& buses);

  void preview(const Settings& settings) { preview_ = sanitised(settings); }
  void apply(const Settings& settings);
  void revert() { preview_.reset(); }

  [[nodiscard]] bool isKnown() const { return !deadlineMicroseconds_; }
  [[nodiscard]] const Settings& heard() const { return preview_ ? *preview_ : saved_; }

 private:
  [[nodiscard]] Settings sanitised(const Settings& settings) const;
  void receive(std::optional<std::string> text);
  Settings parse(const std::optional<std::string>& text, const std::vector<std::string>& buses);

  SettingsStore* store_;
  ProblemLog& problems_;
  Settings saved_;
  std::optional<Settings> preview_;
  std::optional<std::string> text_;  ///< As loaded: a bank may name its buses later.
  bool answered_ = false;
  std::vector<std::string> changesBeforeAnswer_;
  std::optional<std::int64_t> deadlineMicroseconds_;
};

}  // namespace segue
