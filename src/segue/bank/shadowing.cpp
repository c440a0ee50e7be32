#include "segue/bank/shadowing.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string_view>

#include "segue/bank/condition.hpp"

namespace segue {
namespace {

constexpr std::size_t kMaxTestsTried = 2000000;
constexpr std::size_t kMaxFactsDecided = 64;

using Rivals = std::vector<std::size_t>;

const FactTest* testOf(const Rule& rule, std::string_view fact) {
  const auto found = std::ranges::find(rule.when, fact, &FactTest::fact);
  return found != rule.when.end() ? &*found : nullptr;
}

/// The test's values, and the numbers on each side of every place where its answer changes.
void addTellingValues(const FactTest& test, std::vector<FactValue>& values) {
  values.insert(values.end(), test.values.begin(), test.values.end());
  const auto addAround = [&](double edge) {
    if (std::isinf(edge)) return;
    values.insert(values.end(), {edge, std::nextafter(edge, -HUGE_VAL), std::nextafter(edge, HUGE_VAL)});
  };
  for (const FactValue& value : test.values) {
    if (const auto* number = std::get_if<double>(&value.variant())) addAround(*number);
  }
  for (const NumberRange& range : test.ranges) {
    addAround(range.min);
    addAround(range.max);
  }
}

/// Looks for facts with which a rule wins, deciding one fact at a time and dropping the rivals that it defeats.
class WitnessSearch {
 public:
  WitnessSearch(const std::deque<Rule>& rules, const Rule& rule) : rules_(rules), rule_(rule) {}

  bool canWinAgainst(const Rivals& rivals) {
    testsTried_ += rivals.size();
    if (rivals.empty() || testsTried_ > kMaxTestsTried || decided_.size() == kMaxFactsDecided) return true;
    const auto winner = std::ranges::find_if(rivals, [&](std::size_t rival) { return !firstOpenTest(rival); });
    if (winner != rivals.end()) {
      winners.insert(*winner);
      return false;
    }
    const std::string_view fact = firstOpenTest(rivals.front())->fact;
    decided_.push_back(fact);
    const bool wins = std::ranges::any_of(valuesToTry(fact, rivals), [&](const FactValue& value) {
      return canWinAgainst(survivors(rivals, fact, value));
    });
    decided_.pop_back();
    return wins;
  }

  std::set<std::size_t> winners;

 private:
  [[nodiscard]] const FactTest* firstOpenTest(std::size_t rival) const {
    for (const FactTest& test : rules_[rival].when) {
      if (std::ranges::find(decided_, test.fact) == decided_.end()) return &test;
    }
    return nullptr;
  }

  [[nodiscard]] std::vector<FactValue> valuesToTry(std::string_view fact, const Rivals& rivals) const {
    const FactTest* own = testOf(rule_, fact);
    // Nothing matches NaN, so it stands for a value that no rule names.
    if (own == nullptr) return {std::nan("")};
    std::vector<FactValue> values;
    addTellingValues(*own, values);
    for (const std::size_t rival : own->ranges.empty() ? Rivals() : rivals) {
      if (const FactTest* test = testOf(rules_[rival], fact)) addTellingValues(*test, values);
    }
    std::erase_if(values, [&](const FactValue& value) { return !holds(*own, value); });
    return values;
  }

  Rivals survivors(Rivals rivals, std::string_view fact, const FactValue& value) {
    testsTried_ += rivals.size();
    std::erase_if(rivals, [&](std::size_t rival) {
      const FactTest* test = testOf(rules_[rival], fact);
      return test != nullptr && !holds(*test, value);
    });
    return rivals;
  }

  const std::deque<Rule>& rules_;
  const Rule& rule_;
  std::vector<std::string_view> decided_;
  std::size_t testsTried_ = 0;
};

}  // namespace

std::set<std::size_t> findShadowingRules(const std::deque<Rule>& rules, std::size_t index) {
  if (neverMatches(rules[index].when)) return {};
  Rivals rivals(index);
  std::iota(rivals.begin(), rivals.end(), std::size_t{0});
  WitnessSearch search(rules, rules[index]);
  return search.canWinAgainst(rivals) ? std::set<std::size_t>() : search.winners;
}

}  // namespace segue
