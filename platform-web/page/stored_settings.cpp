#include "platform-web/page/stored_settings.hpp"

#include <utility>

#include "segue/settings/settings_json.hpp"

namespace segue::web {

SettingsAnswer StoredSettings::load(SettingsListener& listener) {
  listener_ = &listener;
  if (game_.empty()) return {};
  segue_host_open_settings(platform_, game_.data(), game_.size());
  return latestAnswer();
}

SettingsAnswer StoredSettings::latestAnswer() const {
  std::optional<std::string> text = takeTextIfAny(segue_host_offer_settings_text(platform_));
  const std::optional<std::string> unsaved = takeTextIfAny(segue_host_offer_unsaved_settings(platform_));
  if (unsaved) text = mergeSettings(text, *unsaved).json;
  return {.text = std::move(text), .isProvisional = segue_host_settings_are_provisional(platform_)};
}

void StoredSettings::save(std::optional<std::string> changes) {
  const std::string json = std::move(changes).value_or("{}");
  segue_host_save_settings(platform_, json.data(), json.size());
}

/// Belongs to no service, since a save may outlive its own.
extern "C" EMSCRIPTEN_KEEPALIVE void segue_web_merge_settings(std::size_t changesSize, int storedSize) {
  const auto changes = takeFromHost<std::string>(changesSize);
  const MergedSettings merged = mergeSettings(takeTextIfAny(storedSize), changes);
  segue_host_merged(merged.json.data(), merged.json.size(), merged.storedWasDamaged);
}

}  // namespace segue::web
