#include "segue/bank/mix_readers.hpp"

#include <algorithm>
#include <utility>

#include "segue/bank/rule_readers.hpp"

namespace segue {
namespace {

/// Keeps the differences between two facts finite.
constexpr double kLargestFact = 1e15;

std::vector<std::string_view> withMixKeys(std::vector<std::string_view> keys) {
  for (const MixKeyInfo& key : kMixKeys) keys.push_back(key.name);
  keys.emplace_back("fadeMs");
  return keys;
}

/// False if the object has none of the keys.
bool readMixKeys(const Field& field, MixRule& mix) {
  bool hasAny = false;
  for (std::size_t key = 0; key < kMixKeys.size(); ++key) {
    mix.values[key] = readCurve(field[kMixKeys[key].name], static_cast<MixKey>(key));
    hasAny = hasAny || field[kMixKeys[key].name].present();
  }
  mix.fadeMs = field["fadeMs"].milliseconds().value_or(mix.fadeMs);
  return hasAny;
}

}  // namespace

std::optional<Curve> readCurve(const Field& field, MixKey key) {
  const MixKeyInfo& range = kMixKeys[indexOf(key)];
  if (!field.is(JsonType::object)) {
    const std::optional<float> value = field.amount(range.min, range.max);
    return value ? std::optional(Curve{*value}) : std::nullopt;
  }
  const std::size_t problemsBefore = field.problemCount();
  if (!field.isObjectOf({"fact", "curve"})) return std::nullopt;
  Curve curve{.fact = field.required("fact").name().value_or("")};
  const Field list = field.required("curve");
  for (const Field& point : list.items()) {
    if (point.json().items.size() != 2 || !point.is(JsonType::list)) {
      point.report("must be a fact's value and this key's, such as [0.5, 1], with points and not decimal commas");
      continue;
    }
    const std::vector<Field> pair = point.items();
    curve.points.push_back(
        {pair[0].number(-kLargestFact, kLargestFact).value_or(0), pair[1].amount(range.min, range.max).value_or(0)});
  }
  if (list.is(JsonType::list) && list.json().items.empty())
    list.reportExpected("a list of points, such as [[0, 1], [30, 0.1]]");
  if (field.problemCount() != problemsBefore) return std::nullopt;
  curve.withoutFact = curve.points.front().value;
  std::ranges::stable_sort(curve.points, {}, &Curve::Point::fact);
  return curve;
}

MixRule readMix(const Field& field) {
  const std::size_t problemsBefore = field.problemCount();
  const bool isObject = field.isObjectOf(withMixKeys({"when", "bus"}));
  MixRule mix{readCondition(field["when"], field.problemCount() != problemsBefore)};
  if (!isObject) return mix;
  mix.bus = field.required("bus").name().value_or("");
  if (!readMixKeys(field, mix)) field.warn("it sets nothing");
  return mix;
}

std::optional<PauseDefinition> readPause(const Field& field) {
  if (!field.isObjectOf(withMixKeys({"play", "hold"}))) return std::nullopt;
  PauseDefinition pause{.play = field["play"].name().value_or(""), .hold = field["hold"].truth().value_or(true)};
  const bool hasMix = readMixKeys(field, pause.mix);
  if (!hasMix) field["fadeMs"].warn("it has no effect without a volume, a filter, a reverb or a speed");
  if (pause.hold && !field["play"].present()) {
    if (hasMix) field.warn(R"(the music is held, so this mix is not heard; add "hold": false)");
    if (!hasMix && !field["hold"].present()) field.report(R"("play" is missing)");
  }
  return pause;
}

}  // namespace segue
