#include "segue/director/rule_table.hpp"

#include <algorithm>
#include <string>
#include <variant>

namespace segue {
namespace {

std::uint32_t numberFor(ByName<std::uint32_t>& numbers, const std::string& name) {
  return numbers.try_emplace(name, static_cast<std::uint32_t>(numbers.size())).first->second;
}

/// A test with no way to hold still takes a step, which always fails.
std::uint32_t stepCount(const FactTest& test) {
  return std::max(static_cast<std::uint32_t>(test.values.size() + test.ranges.size()), std::uint32_t{1});
}

}  // namespace

RuleTable::RuleTable(const std::vector<Rule>& rules) {
  int index = 0;
  for (const Rule& rule : rules) {
    auto nextRule = static_cast<std::uint32_t>(steps_.size()) + 1;
    for (const FactTest& test : rule.when) nextRule += stepCount(test);
    for (const FactTest& test : rule.when) addTest(test, nextRule);
    steps_.push_back({.range = {}, .winner = index++});
  }
}

void RuleTable::addTest(const FactTest& test, std::uint32_t nextRule) {
  const std::uint32_t slot = numberFor(slots_, test.fact);
  const std::uint32_t nextTest = static_cast<std::uint32_t>(steps_.size()) + stepCount(test);
  const auto addStep = [&](std::uint32_t type, NumberRange range) {
    const auto nextStep = static_cast<std::uint32_t>(steps_.size()) + 1;
    steps_.push_back({slot, type, range, nextTest, nextStep < nextTest ? nextStep : nextRule});
  };
  for (const FactValue& value : test.values) {
    if (const auto* text = std::get_if<std::string>(&value.variant())) numberFor(texts_, *text);
    const Code code = encode(value);
    addStep(code.type, {code.number, code.number});
  }
  for (const NumberRange& range : test.ranges) addStep(encode(0.0).type, range);
  if (steps_.size() < nextTest) addStep(0, {1, 0});
}

RuleTable::Code RuleTable::encode(const FactValue& value) const {
  Code code{.type = static_cast<std::uint32_t>(value.variant().index())};
  if (const auto* truth = std::get_if<bool>(&value.variant())) code.number = *truth ? 1 : 0;
  if (const auto* number = std::get_if<double>(&value.variant())) code.number = *number;
  if (const auto* text = std::get_if<std::string>(&value.variant())) {
    const auto known = texts_.find(*text);
    code.number = known != texts_.end() ? known->second : -1.0;
  }
  return code;
}

std::optional<int> RuleTable::findWinner(const Facts& facts) const {
  std::vector<Code> codes(slots_.size());
  for (const auto& [name, value] : facts) {
    const auto slot = slots_.find(name);
    if (slot != slots_.end()) codes[slot->second] = encode(value);
  }
  for (std::size_t next = 0; next < steps_.size();) {
    const Step& step = steps_[next];
    if (step.winner >= 0) return step.winner;
    const Code& code = codes[step.slot];
    const bool holds = code.type == step.type && code.number >= step.range.min && code.number <= step.range.max;
    next = holds ? step.ifHolds : step.ifNot;
  }
  return std::nullopt;
}

}  // namespace segue
