#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "segue/bank/bank.hpp"

namespace segue {

/// Finds the first rule that matches, fast enough to ask every frame of a thousand rules: names and texts become
/// numbers once, so that a search compares no strings.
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

  /// One way for a test to hold. The table is a little program of these, and each says where to go next.
  struct Step {
    std::uint32_t slot = 0;
    std::uint32_t type = 0;
    NumberRange range;
    std::uint32_t ifHolds = 0;
    std::uint32_t ifNot = 0;
    int winner = -1;  ///< Set in the step that ends a rule, which tests nothing.
  };

  [[nodiscard]] Code encode(const FactValue& value) const;
  void addTest(const FactTest& test, std::uint32_t nextRule);

  ByName<std::uint32_t> slots_;
  ByName<std::uint32_t> texts_;
  std::vector<Step> steps_;
};

}  // namespace segue
