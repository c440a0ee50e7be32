#include "segue/bank/condition.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>
#include <utility>

#include "segue/base/text.hpp"

namespace segue {
namespace {

/// Rules that stand together mostly test the same facts in the same order, so it keeps the last one found at each place
/// in a condition.
class Matcher {
 public:
  explicit Matcher(const Facts& facts) : facts_(facts) {}

  /// Null if it matches. The condition must outlive this.
  const FactTest* findFailingTest(const Condition& condition) {
    for (std::size_t place = 0; place < condition.size(); ++place) {
      const FactTest& test = condition[place];
      auto& [name, value] = recent_[place % recent_.size()];
      if (value == nullptr || name != test.fact) {
        const auto fact = facts_.find(test.fact);
        name = test.fact;
        value = fact != facts_.end() ? &fact->second : &absent_;
      }
      if (!holds(test, *value)) return &test;
    }
    return nullptr;
  }

 private:
  const Facts& facts_;
  FactValue absent_;
  std::array<std::pair<std::string_view, const FactValue*>, 4> recent_{};
};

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
  return Matcher(facts).findFailingTest(condition) == nullptr;
}

std::optional<int> findWinningRule(const std::deque<Rule>& rules, std::size_t count, const Facts& facts) {
  const auto end = rules.begin() + static_cast<std::ptrdiff_t>(count);
  Matcher matcher(facts);
  const auto wins = [&](const Rule& rule) { return matcher.findFailingTest(rule.when) == nullptr; };
  const auto winner = std::find_if(rules.begin(), end, wins);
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
  const FactTest* failed = Matcher(facts).findFailingTest(condition);
  if (failed == nullptr) return "";
  if (acceptsNothing(*failed)) return "it is broken, and never matches";
  const auto fact = facts.find(failed->fact);
  const bool absent = fact == facts.end() || fact->second.isNull();
  return failed->fact + " is " + (absent ? "absent" : describeValue(fact->second)) + ", not " +
         describeChoices(*failed);
}

}  // namespace segue
