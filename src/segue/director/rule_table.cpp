#include "segue/director/rule_table.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <variant>

namespace segue {
namespace {

std::uint32_t numberFor(ByName<std::uint32_t>& numbers, const std::string& name) {
  return numbers.try_emplace(name, static_cast<std::uint32_t>(numbers.size())).first->second;
}

}  // namespace

RuleTable::RuleTable(const std::vector<Rule>& rules) {
  std::map<decltype(Option().key()), int> uses;
  for (const Rule& rule : rules) {
    if (rule.when.empty()) {
      catchAll_ = static_cast<int>(rules_.size());
      break;
    }
    std::vector<Test>& tests = rules_.emplace_back();
    for (const FactTest& test : rule.when) {
      for (const Option& option : tests.emplace_back(compile(test))) ++uses[option.key()];
    }
  }
  const auto commonness = [&](const Test& test) {
    int count = 0;
    for (const Option& option : test) count += uses[option.key()];
    return count;
  };
  for (std::size_t rule = 0; rule < rules_.size(); ++rule) {
    for (const Option& option : *std::ranges::min_element(rules_[rule], {}, commonness)) {
      gates_.push_back({option, static_cast<int>(rule)});
    }
  }
}

RuleTable::Test RuleTable::compile(const FactTest& test) {
  const std::uint32_t slot = numberFor(slots_, test.fact);
  Test options;
  for (const FactValue& value : test.values) {
    if (const auto* text = std::get_if<std::string>(&value.variant())) numberFor(texts_, *text);
    const Code code = encode(value);
    options.push_back({slot, code.type, {code.number, code.number}});
  }
  for (const NumberRange& range : test.ranges) options.push_back({slot, encode(0.0).type, range});
  return options;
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
  const auto holds = [&](const Test& test) {
    return std::ranges::any_of(test, [&](const Option& option) { return option.admits(codes); });
  };
  for (const Gate& gate : gates_) {
    if (gate.option.admits(codes) && std::ranges::all_of(rules_[static_cast<std::size_t>(gate.rule)], holds))
      return gate.rule;
  }
  return catchAll_;
}

}  // namespace segue
