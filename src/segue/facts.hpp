#pragma once

#include <concepts>
#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "segue/export.h"

namespace segue {

/// The value of a fact: null, a truth value, a number or text.
class SEGUE_API FactValue {
 public:
  using Variant = std::variant<std::monostate, bool, double, std::string>;

  FactValue() = default;
  FactValue(std::nullptr_t) {}
  FactValue(bool truth) : value_(truth) {}
  FactValue(double number) : value_(number) {}
  /// Takes the decimal that was written, so that `0.2f` lies within a bank's `{"max": 0.2}`.
  FactValue(float number);
  template <std::integral Integer>
  FactValue(Integer number) : value_(static_cast<double>(number)) {}
  FactValue(const char* text) : value_(text != nullptr ? Variant(std::string(text)) : Variant()) {}
  FactValue(std::string_view text) : value_(std::string(text)) {}
  FactValue(std::string text) : value_(std::move(text)) {}

  [[nodiscard]] bool isNull() const { return std::holds_alternative<std::monostate>(value_); }
  [[nodiscard]] const Variant& variant() const { return value_; }

  /// As a script spells it: `null`, `true`, `0.25`, `elite`.
  [[nodiscard]] std::string toText() const;
  /// The reverse: `true`, `false`, `null` and numbers are typed, and the rest is text. Ignores the locale.
  [[nodiscard]] static FactValue fromText(std::string_view text);

  bool operator==(const FactValue&) const = default;

 private:
  Variant value_;
};

using Facts = std::map<std::string, FactValue, std::less<>>;

}  // namespace segue
