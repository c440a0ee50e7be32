#include "segue/service/settings_keeper.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "segue/base/suggestions.hpp"
#include "segue/base/text.hpp"

namespace segue {
namespace {

std::vector<std::string> busesOf(const Settings& settings) {
  std::vector<std::string> buses;
  buses.reserve(settings.busVolumes.size());
  for (const auto& [bus, volume] : settings.busVolumes) buses.push_back(bus);
  return buses;
}

/// `text` with the values that `settings` has for `keys`.
std::optional<std::string> overlay(const std::optional<std::string>& text, const Settings& settings,
                                   const SettingKeys& keys) {
  const std::optional<std::string> changes = describeChanges(settings, keys);
  return changes ? mergeSettings(text, *changes).json : text;
}

}  // namespace

SettingsKeeper::SettingsKeeper(SettingsStore* store, const Settings& initial, ProblemLog& problems,
                               std::function<void(EventType)> announce)
    : store_(store), problems_(problems), announce_(std::move(announce)) {
  saved_ = sanitised(initial);
}

void SettingsKeeper::load() {
  if (store_ != nullptr) receive(store_->load(*this));
}

void SettingsKeeper::onLaterAnswer(SettingsAnswer answer) {
  const Settings before = shown();
  receive(std::move(answer));
  if (shown() != before) announce_(EventType::settingsChanged);
}

void SettingsKeeper::receive(SettingsAnswer answer) {
  isKnown_ = !answer.isProvisional;
  if (answer.problem) problems_.report(std::move(*answer.problem));
  text_ = std::move(answer.text);
  if (parse(text_, {}).damaged) text_.reset();

  text_ = overlay(text_, saved_, appliedKeys_);
  if (preview_) preview_ = parse(overlay(text_, *preview_, previewedKeys_), busesOf(*preview_)).settings;
  ParsedSettings parsed = parse(text_, busesOf(saved_));
  saved_ = std::move(parsed.settings);
  otherVolumes_ = std::move(parsed.otherVolumes);
}

ParsedSettings SettingsKeeper::parse(const std::optional<std::string>& text, const std::vector<std::string>& buses) {
  ParsedSettings parsed = parseSettings(text.value_or("{}"), store_ != nullptr ? store_->name() : "", buses);
  // What is wrong with a provisional text may have been mended since.
  if (!isKnown_) return parsed;
  for (const Problem& problem : parsed.problems) problems_.reportOnce(problem);
  return parsed;
}

void SettingsKeeper::addBuses(const std::vector<std::string>& buses, bool bankIsLoading) {
  bankIsLoading_ = bankIsLoading;
  if (std::ranges::all_of(buses, [this](const std::string& bus) { return saved_.busVolumes.contains(bus); })) return;
  const BusVolumes stored = parse(text_, buses).settings.busVolumes;
  saved_.busVolumes.insert(stored.begin(), stored.end());
  if (preview_) preview_->busVolumes.insert(stored.begin(), stored.end());
}

void SettingsKeeper::preview(const Settings& settings, const SettingKeys& named) {
  Settings given = sanitised(settings);
  previewedKeys_.merge(keysThatDiffer(withOtherVolumes(heard()), given));
  const SettingKeys known = keysOf(given);
  for (const std::string& key : named) {
    if (known.contains(key)) {
      previewedKeys_.insert(key);
    } else {
      problems_.reportOnce(
          {Severity::warning,
           "unknown setting " + inQuotes(key) + suggestOrList(key, {known.begin(), known.end()}, "settings"),
           ProblemCode::unknownName, key});
    }
  }
  preview_ = std::move(given);
}

void SettingsKeeper::apply(const Settings& settings, const SettingKeys& named) {
  preview(settings, named);
  saved_ = heard();
  if (store_ != nullptr) store_->save(describeChanges(saved_, previewedKeys_));
  appliedKeys_.merge(previewedKeys_);
  revert();
}

void SettingsKeeper::revert() {
  preview_.reset();
  previewedKeys_.clear();
}

Settings SettingsKeeper::withOtherVolumes(Settings settings) const {
  settings.busVolumes.insert(otherVolumes_.begin(), otherVolumes_.end());
  return settings;
}

Settings SettingsKeeper::sanitised(const Settings& settings) const {
  const auto take = [this](float& kept, float given) {
    if (std::isfinite(given)) {
      kept = std::clamp(given, 0.0F, 1.0F);
    } else {
      problems_.reportOnce(
          {Severity::warning, "a volume in the settings was not finite; the saved one is used", ProblemCode::badCall});
    }
  };
  Settings result = saved_;
  take(result.masterVolume, settings.masterVolume);
  take(result.musicVolume, settings.musicVolume);
  take(result.soundEffectsVolume, settings.soundEffectsVolume);
  result.muted = settings.muted;
  result.muteWhenUnfocused = settings.muteWhenUnfocused;
  result.mono = settings.mono;
  for (const auto& [bus, volume] : settings.busVolumes) {
    if (isBuiltInBus(bus)) continue;
    const auto stored = otherVolumes_.find(bus);
    take(result.busVolumes.try_emplace(bus, stored != otherVolumes_.end() ? stored->second : 1.0F).first->second,
         volume);
  }
  return result;
}

}  // namespace segue
