#include "platform-web/page/stored_settings.hpp"

#include <utility>

#include "segue/settings/settings_json.hpp"

namespace segue::web {

StoredSettings::StoredSettings(SeguePlatform platform, const std::string& game) : platform_(platform) {
  const std::string key = game + "/settings.json";
  name_ = "IndexedDB:" + key;
  if (!game.empty()) segue_host_open_settings(platform_, key.data(), key.size(), name_.data(), name_.size());
}

void StoredSettings::load(std::function<void(std::optional<std::string>)> done) {
  onLoaded_ = std::move(done);
  segue_host_load_settings(platform_);
}

void StoredSettings::finishLoading(std::optional<std::string> text) {
  if (onLoaded_) std::exchange(onLoaded_, {})(std::move(text));
}

/// Belongs to no service, since a save may outlive its own.
extern "C" EMSCRIPTEN_KEEPALIVE void segue_web_merge_settings(std::size_t changesSize, int storedSize) {
  const auto changes = takeFromHost<std::string>(changesSize);
  const MergedSettings merged = mergeSettings(takeTextIfAny(storedSize), changes);
  segue_host_merged(merged.json.data(), merged.json.size(), merged.storedWasDamaged);
}

}  // namespace segue::web
