#pragma once

#include <cstdint>
#include <optional>
#include <tuple>
#include <vector>

#include "segue/bank/bank.hpp"

namespace segue {

/// Finds the first rule that matches, fast enough to ask every frame of a thousand rules. Names and texts become
/// numbers once, so that a search compares no strings, and most rules fail on one comparison.
class RuleTable {
 public:
  RuleTable() = default;
  explicit RuleTable(const std::vector<Rule>& rules);

  [[nodiscard]] std::optional<int> findWinner(const Facts& facts) const;

 private:
  struct Code {
    std::uint32_t type = 0;  ///< The index in `FactValue::Variant`.
    double number = 0;
  };

  /// One way for a test to hold.
  struct Option {
    std::uint32_t slot = 0;
    std::uint32_t type = 0;
    NumberRange range;

    [[nodiscard]] bool admits(const std::vector<Code>& codes) const {
      return codes[slot].type == type && codes[slot].number >= range.min && codes[slot].number <= range.max;
    }
    [[nodiscard]] auto key() const { return std::tuple(slot, type, range.min, range.max); }
  };
  using Test = std::vector<Option>;

  /// A rule can match only if one of its gates admits the facts. They are the options of its rarest test.
  struct Gate {
    Option option;
    int rule = 0;
  };

  [[nodiscard]] Code encode(const FactValue& value) const;
  Test compile(const FactTest& test);

  ByName<std::uint32_t> slots_;
  ByName<std::uint32_t> texts_;
  std::vector<std::vector<Test>> rules_;
  std::vector<Gate> gates_;
  std::optional<int> catchAll_;  ///< The first rule with no tests; none after it is reached.
};

}  // namespace segue
