#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <string>

#include "segue/bank/bank.hpp"
#include "segue/facts.hpp"

namespace segue {

/// `value` is null for a fact that is absent.
[[nodiscard]] bool holds(const FactTest& test, const FactValue& value);
[[nodiscard]] bool matches(const Condition& condition, const Facts& facts);
/// The index of the first rule that matches, among the first `count`.
[[nodiscard]] std::optional<int> findWinningRule(const std::deque<Rule>& rules, std::size_t count, const Facts& facts);
[[nodiscard]] bool admits(const NameFilter& filter, const std::string& name);
/// Whether it is what the parser makes of a broken `when`.
[[nodiscard]] bool neverMatches(const Condition& condition);

/// Such as `screen=battle, room=elite|final, health=0..0.3`, or `always`.
[[nodiscard]] std::string describe(const Condition& condition);
/// The first test that fails, such as `room is shop, not elite`. Empty if the condition matches.
[[nodiscard]] std::string explainMismatch(const Condition& condition, const Facts& facts);

}  // namespace segue
