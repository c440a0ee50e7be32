#pragma once

#include <optional>
#include <string>
#include <utility>

#include "platform-web/page/host.hpp"
#include "segue/platform/platform.hpp"

namespace segue::web {

/// settings.json in IndexedDB, through js/settings-store.js.
class StoredSettings final : public SettingsStore {
 public:
  StoredSettings(SeguePlatform platform, std::string game) : platform_(platform), game_(std::move(game)) {}

  [[nodiscard]] std::string name() const override { return "IndexedDB:" + game_ + "/settings.json"; }
  [[nodiscard]] SettingsAnswer load(SettingsListener& listener) override;
  void save(std::optional<std::string> changes) override;

  [[nodiscard]] SettingsAnswer latestAnswer() const;
  [[nodiscard]] SettingsListener& listener() const { return *listener_; }

 private:
  SeguePlatform platform_;
  std::string game_;
  SettingsListener* listener_ = nullptr;
};

}  // namespace segue::web
