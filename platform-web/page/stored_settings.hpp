#pragma once

#include <functional>
#include <optional>
#include <string>

#include "platform-web/page/host.hpp"
#include "segue/platform/platform.hpp"

namespace segue::web {

/// settings.json in IndexedDB, through js/settings-store.js.
class StoredSettings final : public SettingsStore {
 public:
  StoredSettings(SeguePlatform platform, const std::string& game);

  [[nodiscard]] std::string name() const override { return name_; }
  void load(std::function<void(std::optional<std::string>)> done) override;
  void save(std::string changes) override { segue_host_save_settings(platform_, changes.data(), changes.size()); }
  void setAsideDamaged() override { segue_host_set_aside_settings(platform_); }

  [[nodiscard]] bool isLoading() const { return onLoaded_ != nullptr; }
  void finishLoading(std::optional<std::string> text);

 private:
  SeguePlatform platform_;
  std::string name_;
  std::function<void(std::optional<std::string>)> onLoaded_;
};

}  // namespace segue::web
