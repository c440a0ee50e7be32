#include "segue/bank/shadowing.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <random>

#include "segue/bank/condition.hpp"

namespace segue {
namespace {

/// Values and edges are 0 to 3, so these stand for every value that a fact can have.
const std::vector<FactValue> kEveryValue{nullptr, "other", -1, 0, 0.5, 1, 1.5, 2, 2.5, 3, 4};

Rule randomRule(std::mt19937& random) {
  const auto edge = [&] { return static_cast<double>(random() % 4); };
  Rule rule;
  for (const char* fact : {"a", "b"}) {
    if (random() % 4 == 0) continue;
    FactTest& test = rule.when.emplace_back(FactTest{fact, {}, {}});
    for (auto count = 1 + random() % 2; count > 0; --count) {
      const auto kind = random() % 5;
      if (kind == 0) test.values.emplace_back();
      if (kind == 1 || kind == 2) test.values.emplace_back(edge());
      if (kind == 3) test.ranges.push_back({.min = edge()});
      if (kind == 4) test.ranges.push_back({.max = edge()});
    }
  }
  return rule;
}

TEST_CASE("shadowing: a rule is reported exactly when no facts let it win") {
  std::mt19937 random(1);
  int sharedShadows = 0;
  for (int round = 0; round < 300; ++round) {
    std::deque<Rule> rules(8);
    std::ranges::generate(rules, [&] { return randomRule(random); });
    std::vector<bool> wins(rules.size() + 1);
    for (const FactValue& a : kEveryValue) {
      for (const FactValue& b : kEveryValue) {
        const Facts facts{{"a", a}, {"b", b}};
        wins[std::ranges::find_if(rules, [&](const Rule& rule) { return matches(rule.when, facts); }) - rules.begin()] =
            true;
      }
    }
    for (std::size_t index = 0; index < rules.size(); ++index) {
      const std::set<std::size_t> winners = findShadowingRules(rules, index);
      REQUIRE(winners.empty() == wins[index]);
      sharedShadows += winners.size() > 1 ? 1 : 0;
    }
  }
  CHECK(sharedShadows > 50);
}

}  // namespace
}  // namespace segue
