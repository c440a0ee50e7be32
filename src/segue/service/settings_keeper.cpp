#include "segue/service/settings_keeper.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "segue/settings/settings_json.hpp"

namespace segue {
namespace {

constexpr std::int64_t kPatienceMicroseconds = 2000000;

std::vector<std::string> busesOf(const Settings& settings) {
  std::vector<std::string> buses;
  buses.reserve(settings.busVolumes.size());
  for (const auto& [bus, volume] : settings.busVolumes) buses.push_back(bus);
  return buses;
}

}  // namespace

SettingsKeeper::SettingsKeeper(SettingsStore* store, const Settings& initial, ProblemLog& problems)
    : store_(store), problems_(problems) {
  saved_ = sanitised(initial);
}

void SettingsKeeper::load(std::int64_t nowMicroseconds) {
  if (store_ == nullptr) return;
  deadlineMicroseconds_ = nowMicroseconds + kPatienceMicroseconds;
  store_->load([this](std::optional<std::string> text) { receive(std::move(text)); });
}

void SettingsKeeper::checkDeadline(std::int64_t nowMicroseconds) {
  if (!deadlineMicroseconds_ || nowMicroseconds < *deadlineMicroseconds_) return;
  deadlineMicroseconds_.reset();
  problems_.report({Severity::warning, store_->name() + ": no answer in 2 s, so the default settings apply"});
}

void SettingsKeeper::receive(std::optional<std::string> text) {
  if (text) {
    ParsedSettings parsed = parseSettings(*text, store_->name(), {});
    for (Problem& problem : parsed.problems) problems_.reportOnce(problem.severity, std::move(problem.message));
    // A save that was asked for in the meantime has set it aside already.
    if (parsed.damaged && changesBeforeAnswer_.empty()) store_->setAsideDamaged();
    if (parsed.damaged) text.reset();
  }
  // What the game changed before the answer came is laid over it; all else takes the saved values.
  for (const std::string& changes : std::exchange(changesBeforeAnswer_, {})) text = mergeSettings(text, changes).json;
  if (preview_) {
    const auto changes = describeChanges(saved_, *preview_);
    preview_ = parse(changes ? mergeSettings(text, *changes).json : text, busesOf(*preview_));
  }
  saved_ = parse(text, busesOf(saved_));
  text_ = std::move(text);
  answered_ = true;
  deadlineMicroseconds_.reset();
}

Settings SettingsKeeper::parse(const std::optional<std::string>& text, const std::vector<std::string>& buses) {
  ParsedSettings parsed = parseSettings(text.value_or("{}"), store_ != nullptr ? store_->name() : "", buses);
  for (Problem& problem : parsed.problems) problems_.reportOnce(problem.severity, std::move(problem.message));
  return parsed.settings;
}

void SettingsKeeper::addBuses(const std::vector<std::string>& buses) {
  if (std::ranges::all_of(buses, [this](const std::string& bus) { return saved_.busVolumes.contains(bus); })) return;
  const Settings stored = parse(text_, buses);
  saved_.busVolumes.insert(stored.busVolumes.begin(), stored.busVolumes.end());
  if (preview_) preview_->busVolumes.insert(stored.busVolumes.begin(), stored.busVolumes.end());
}

void SettingsKeeper::apply(const Settings& settings) {
  Settings applied = sanitised(settings);
  const std::optional<std::string> changes = describeChanges(saved_, applied);
  saved_ = std::move(applied);
  preview_.reset();
  if (store_ == nullptr || !changes) return;
  store_->save(*changes);
  if (!answered_) changesBeforeAnswer_.push_back(*changes);
}

Settings SettingsKeeper::sanitised(const Settings& settings) const {
  const auto take = [this](float& kept, float given) {
    if (std::isfinite(given)) {
      kept = std::clamp(given, 0.0F, 1.0F);
    } else {
      problems_.reportOnce(Severity::warning, "a volume in the settings was not finite; the saved one is used");
    }
  };
  Settings result = saved_;
  take(result.masterVolume, settings.masterVolume);
  take(result.musicVolume, settings.musicVolume);
  take(result.soundEffectsVolume, settings.soundEffectsVolume);
  result.muted = settings.muted;
  result.muteWhenUnfocused = settings.muteWhenUnfocused;
  for (const auto& [bus, volume] : settings.busVolumes) {
    if (!isBuiltInBus(bus)) take(result.busVolumes.try_emplace(bus, 1.0F).first->second, volume);
  }
  return result;
}

}  // namespace segue
