#include "segue/director/mix_director.hpp"

#include <algorithm>

#include "segue/bank/bank_names.hpp"
#include "segue/bank/condition.hpp"
#include "segue/base/gain.hpp"
#include "segue/base/text.hpp"
#include "segue/dsp/reverb.hpp"

namespace segue {

void MixDirector::update(const Facts& facts, bool isPaused) {
  isInUse_ = isInUse_ || !bank_.mixes.empty() || bank_.pause;
  if (!isInUse_) return;
  winners_ = {};
  mix_.usesReverb = mix_.usesSpeed = false;
  mix_.reverbSeconds = bank_.reverbSeconds.value_or(Reverb::kDefaultSeconds);
  if (bank_.pause) consider(bank_.pause->mix, 0, isPaused);
  for (std::size_t index = 0; index < bank_.mixes.size(); ++index) {
    consider(bank_.mixes[index], index, matches(bank_.mixes[index].when, facts));
  }

  for (std::size_t bus = 0; bus < winners_.size(); ++bus) {
    for (std::size_t key = 0; key < kMixKeys.size(); ++key) {
      Glide& glide = mix_.buses[bus][key];
      // With no entry left, the value goes back in the time that the last one had.
      glide.target = kMixKeys[key].neutral;
      const MixRule* entry = winners_[bus][key].entry;
      if (entry == nullptr) continue;
      const Curve& curve = *entry->values[key];
      checkFact(curve, facts);
      glide = {safeGain(curve.valueFor(facts, kMixKeys[key].isFrequency), kMixKeys[key].max), entry->fadeMs};
    }
  }
}

void MixDirector::consider(const MixRule& entry, std::size_t index, bool isMatch) {
  const bool isMaster = entry.bus == kMasterBus;
  const std::optional<BusSlot> slot = buses_.find(entry.bus);
  if (!isMaster && !slot) return;
  const std::size_t bus = isMaster ? kMasterIndex : indexOf(*slot);
  for (std::size_t key = 0; key < kMixKeys.size(); ++key) {
    if (isMatch && entry.values[key] && winners_[bus][key].entry == nullptr) winners_[bus][key] = {&entry, index};
  }
  mix_.usesSpeed = mix_.usesSpeed || entry.values[indexOf(MixKey::speed)];
  mix_.usesReverb = mix_.usesReverb || entry.values[indexOf(MixKey::reverb)];
}

void MixDirector::checkFact(const Curve& curve, const Facts& facts) {
  const auto fact = curve.points.empty() ? facts.end() : facts.find(curve.fact);
  if (fact == facts.end() || std::holds_alternative<double>(fact->second.variant())) return;
  problems_.reportOnce(
      {Severity::warning,
       "a curve follows the fact " + inQuotes(curve.fact) + ", which is not a number, and so counts as absent",
       ProblemCode::badCall});
}

float MixDirector::speedOf(BusSlot bus) const {
  constexpr std::size_t kSpeed = indexOf(MixKey::speed);
  return std::clamp(mix_.buses[indexOf(bus)][kSpeed].target * mix_.buses[kMasterIndex][kSpeed].target, kMinSpeed,
                    kMaxSpeed);
}

std::vector<MixView> MixDirector::view(std::size_t bus, const BusStatus& status) const {
  std::vector<MixView> views;
  for (std::size_t key = 0; key < kMixKeys.size(); ++key) {
    const auto& [entry, index] = winners_[bus][key];
    MixView view{std::string(kMixKeys[key].name), status.mix[key]};
    if (entry == nullptr && view.value == kMixKeys[key].neutral) continue;
    if (entry != nullptr) {
      const bool isPause = bank_.pause && entry == &bank_.pause->mix;
      const Curve& curve = *entry->values[key];
      view.setBy = isPause ? "pause" : placeOfItem("mixes", index);
      view.when = (isPause ? "paused" : describe(entry->when)) + (curve.points.empty() ? "" : ", by " + curve.fact);
    }
    views.push_back(std::move(view));
  }
  return views;
}

}  // namespace segue
