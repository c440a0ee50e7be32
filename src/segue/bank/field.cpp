#include "segue/bank/field.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "segue/bank/bank_names.hpp"
#include "segue/bank/bank_paths.hpp"
#include "segue/base/limits.hpp"
#include "segue/base/suggestions.hpp"
#include "segue/base/text.hpp"
#include "segue/json/source_text.hpp"

namespace segue {
namespace {

constexpr std::size_t kMaxListedProblems = 100;

std::string describeRange(double min, double max) { return " from " + formatNumber(min) + " to " + formatNumber(max); }

}  // namespace

std::string Field::withPlace(std::size_t offset, std::string_view cause) const {
  return describePlace(document_->name, document_->text, offset) + ": " + place_ + (place_.empty() ? "" : ": ") +
         std::string(cause);
}

void Field::reportAt(std::size_t offset, std::string_view cause) const {
  Document& document = *document_;
  if (++document.problemCount <= kMaxListedProblems) {
    document.problems.push_back(document.problemWith(withPlace(offset, cause)));
  } else if (document.problemCount == kMaxListedProblems + 1) {
    document.problems.push_back(document.problemWith(std::string(document.name) + ": more problems are not listed"));
  }
}

void Field::report(std::string_view cause) const {
  if (present()) reportAt(value_->begin, cause);
}

void Field::warn(std::string_view cause) const {
  if (!present() || document_->problems.size() >= kMaxListedProblems) return;
  document_->problems.push_back(document_->problemWith(withPlace(value_->begin, cause)));
  document_->problems.back().severity = Severity::warning;
}

void Field::reportExpected(std::string_view what) const {
  if (present()) report("must be " + std::string(what) + ", not " + describe(*value_));
}

std::optional<bool> Field::truth() const {
  if (is(JsonType::truth)) return value_->truth;
  reportExpected("true or false");
  return std::nullopt;
}

std::optional<double> Field::number(double min, double max) const {
  if (is(JsonType::number) && value_->number >= min && value_->number <= max) return value_->number;
  if (present()) reportExpected(std::isinf(max) ? "a number" : "a number" + describeRange(min, max));
  return std::nullopt;
}

std::optional<float> Field::amount(float min, float max) const {
  // As a float, a limit such as 0.1 lies just beside the number that a bank writes for it.
  const auto value = number(asWritten(min), asWritten(max));
  return value ? std::optional(static_cast<float>(*value)) : std::nullopt;
}

std::optional<int> Field::count(int min, int max) const {
  const bool isWhole = is(JsonType::number) && value_->number == std::floor(value_->number);
  if (isWhole && value_->number >= min && value_->number <= max) return static_cast<int>(value_->number);
  if (present()) reportExpected("a whole number" + describeRange(min, max));
  return std::nullopt;
}

std::optional<float> Field::milliseconds() const { return amount(0, kMaxDurationMs); }

std::optional<std::string> Field::name() const {
  if (is(JsonType::text) && !value_->text.empty()) return value_->text;
  reportExpected("a name");
  return std::nullopt;
}

std::optional<std::string> Field::path() const {
  if (!is(JsonType::text) || value_->text.empty()) {
    reportExpected("a file's path");
    return std::nullopt;
  }
  // "music\fog.ogg" is valid JSON, with a form feed in it.
  if (std::ranges::any_of(value_->text, [](char letter) { return static_cast<unsigned char>(letter) < ' '; })) {
    report("a backslash starts an escape in JSON; write paths with /");
    return std::nullopt;
  }
  return joinPath(document_->folder, value_->text);
}

std::optional<FilePoint> Field::point() const {
  if (!present()) return std::nullopt;
  // Frames are written as a number, and the other units as text.
  const bool isNumber = is(JsonType::number);
  const std::optional<FilePoint> point = parseFilePoint(isNumber ? formatNumber(value_->number) : value_->text);
  if (point && isNumber == (point->unit == FilePoint::Unit::frames)) return point;
  if (value_->text.find(',') != std::string::npos) {
    report("a decimal comma; write a time with a point, such as \"32.15s\"");
  } else {
    reportExpected(R"(a whole number of frames or a time such as "32.15s", "24 bars" or "96 beats")");
  }
  return std::nullopt;
}

std::optional<std::pair<float, float>> Field::interval(float min, float max, std::string_view example) const {
  const std::vector<Field> ends = oneOrMore();
  if (is(JsonType::list) && ends.size() != 2) {
    report("must be one number or two, such as " + std::string(example) + ", with points and not decimal commas");
    return std::nullopt;
  }
  if (ends.empty()) return std::nullopt;
  const auto first = ends.front().amount(min, max);
  const auto second = ends.size() == 2 ? ends.back().amount(min, max) : first;
  if (!first || !second) return std::nullopt;
  return std::pair(std::min(*first, *second), std::max(*first, *second));
}

std::optional<std::size_t> Field::indexAmong(std::span<const std::string_view> spellings) const {
  std::string choices;
  std::size_t index = 0;
  for (const std::string_view spelling : spellings) {
    if (is(JsonType::text) && value_->text == spelling) return index;
    if (index > 0) choices += index + 1 < spellings.size() ? ", " : " or ";
    choices += inQuotes(spelling);
    ++index;
  }
  reportExpected(choices);
  return std::nullopt;
}

std::vector<Field> Field::items() const {
  std::vector<Field> fields;
  if (!is(JsonType::list)) {
    reportExpected("a list");
    return fields;
  }
  for (const Json& item : value_->items) fields.emplace_back(*document_, &item, placeOfItem(place_, fields.size()));
  return fields;
}

std::vector<Field> Field::oneOrMore() const { return is(JsonType::list) || !present() ? items() : std::vector{*this}; }

std::vector<Field> Field::members() const {
  std::vector<Field> fields;
  if (!is(JsonType::object)) {
    reportExpected("an object");
    return fields;
  }
  std::map<std::string_view, const Json*> lastByKey;
  for (const Json& item : value_->items) {
    const Json*& last = lastByKey[item.key];
    if (last != nullptr) reportAt(item.keyBegin, "duplicate key " + inQuotes(item.key) + "; only the last one counts");
    last = &item;
  }
  for (const Json& item : value_->items) {
    if (lastByKey[item.key] == &item) fields.push_back(member(item.key, &item));
  }
  return fields;
}

bool Field::isObjectOf(const std::vector<std::string_view>& keys) const {
  for (const Field& field : members()) {
    const Json& value = field.json();
    if (std::ranges::find(keys, value.key) != keys.end()) continue;
    reportAt(value.keyBegin, "unknown key " + inQuotes(value.key) + suggestOrList(value.key, keys, "keys"));
  }
  return is(JsonType::object);
}

bool Field::isLongForm(std::string_view forms, const std::vector<std::string_view>& keys) const {
  if (is(JsonType::object)) return isObjectOf(keys);
  reportExpected(forms);
  return false;
}

Field Field::member(std::string_view key, const Json* value) const {
  return {*document_, value, value != nullptr ? placeOfMember(place_, key) : std::string()};
}

Field Field::operator[](std::string_view key) const { return member(key, present() ? value_->find(key) : nullptr); }

Field Field::required(std::string_view key) const {
  Field field = (*this)[key];
  if (!field.present()) report(inQuotes(key) + " is missing");
  return field;
}

}  // namespace segue
