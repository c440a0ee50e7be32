#include "segue/bank/condition.hpp"

#include <algorithm>
#include <cmath>

#include "segue/base/text.hpp"

namespace segue {
namespace {

bool holdsAmong(const FactTest& test, const Facts& facts) {
  const auto fact = facts.find(test.fact);
  return fact != facts.end() ? holds(test, fact->second) : holds(test, FactValue());
}

bool acceptsNothing(const FactTest& test) { return test.values.empty() && test.ranges.empty(); }

/// Text that would read as something else is quoted, since "1" does not match 1.
std::string describeValue(const FactValue& value) {
  const std::string text = value.toText();
  return text.empty() || FactValue::fromText(text) != value ? inQuotes(text) : text;
}

std::string describeChoices(const FactTest& test) {
  const auto describeEnd = [](double end) { return std::isinf(end) ? std::string() : formatNumber(end); };
  std::string text;
  for (const FactValue& value : test.values) text += "|" + describeValue(value);
  for (const NumberRange& range : test.ranges) text += "|" + describeEnd(range.min) + ".." + describeEnd(range.max);
  return text.erase(0, 1);
}

}  // namespace

bool holds(const FactTest& test, const FactValue& value) {
  if (std::ranges::find(test.values, value) != test.values.end()) return true;
  const auto* number = std::get_if<double>(&value.variant());
  return number != nullptr && std::ranges::any_of(test.ranges, [&](const NumberRange& range) {
           return *number >= range.min && *number <= range.max;
         });
}

bool matches(const Condition& condition, const Facts& facts) {
  return std::ranges::all_of(condition, [&](const FactTest& test) { return holdsAmong(test, facts); });
}

std::optional<int> findWinningRule(const std::deque<Rule>& rules, std::size_t count, const Facts& facts) {
  const auto end = rules.begin() + static_cast<std::ptrdiff_t>(count);
  const auto winner = std::find_if(rules.begin(), end, [&](const Rule& rule) { return matches(rule.when, facts); });
  return winner != end ? std::optional(static_cast<int>(winner - rules.begin())) : std::nullopt;
}

bool admits(const NameFilter& filter, const std::string& name) {
  return !filter || std::ranges::find(*filter, name) != filter->end();
}

bool neverMatches(const Condition& condition) { return std::ranges::any_of(condition, acceptsNothing); }

std::string describe(const Condition& condition) {
  if (condition.empty()) return "always";
  if (neverMatches(condition)) return "never";
  std::string text;
  for (const FactTest& test : condition) text += ", " + test.fact + "=" + describeChoices(test);
  return text.erase(0, 2);
}

std::string explainMismatch(const Condition& condition, const Facts& facts) {
  const auto failed = std::ranges::find_if(condition, [&](const FactTest& test) { return !holdsAmong(test, facts); });
  if (failed == condition.end()) return "";
  if (acceptsNothing(*failed)) return "it is broken, and never matches";
  const auto fact = facts.find(failed->fact);
  const bool absent = fact == facts.end() || fact->second.isNull();
  return failed->fact + " is " + (absent ? "absent" : describeValue(fact->second)) + ", not " +
         describeChoices(*failed);
}

}  // namespace segue
