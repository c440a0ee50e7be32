#include "segue/bank/condition.hpp"

#include <doctest/doctest.h>

#include "bank/bank_text.hpp"

namespace segue::test {
namespace {

Condition when(const std::string& json) {
  return cleanBank(R"("rules": [{"when": )" + json + "}]").gameMusic().rules.at(0).when;
}

TEST_CASE("condition: every key must match, by type and value") {
  const Condition condition = when(R"({"screen": "battle", "stage": 2, "cleared": false})");
  CHECK(matches(condition, {{"screen", "battle"}, {"stage", 2}, {"cleared", false}, {"other", 1}}));
  CHECK(!matches(condition, {{"screen", "battle"}, {"stage", "2"}, {"cleared", false}}));
  CHECK(!matches(condition, {{"screen", "battle"}, {"stage", 2}}));
  CHECK(matches(when("{}"), {}));
}

TEST_CASE("condition: lists, inclusive ranges and absence") {
  const Condition condition = when(R"({"health": [null, "full", {"min": 0.1, "max": 0.2}, {"min": 5}]})");
  CHECK(matches(condition, {}));
  for (const FactValue& value : std::vector<FactValue>{"full", 0.1, 0.2F, 5, 1e9}) {
    CHECK(matches(condition, {{"health", value}}));
  }
  for (const FactValue& value : std::vector<FactValue>{"5", 0.09, 0.21, true, NAN}) {
    CHECK(!matches(condition, {{"health", value}}));
  }
}

TEST_CASE("condition: in words") {
  const Condition condition = when(R"({"screen": "battle", "room": ["elite", "final"], "health": {"max": 0.3}})");
  CHECK(describe(condition) == "screen=battle, room=elite|final, health=..0.3");
  CHECK(describe(Condition{}) == "always");
  CHECK(explainMismatch(condition, {{"screen", "battle"}, {"room", "shop"}}) == "room is shop, not elite|final");
  CHECK(explainMismatch(condition, {}) == "screen is absent, not battle");
  CHECK(explainMismatch(condition, {{"screen", "battle"}, {"room", "elite"}, {"health", 0}}) == "");
  CHECK(explainMismatch(when(R"({"stage": "2"})"), {{"stage", 2}}) == R"(stage is 2, not "2")");
}

}  // namespace
}  // namespace segue::test
