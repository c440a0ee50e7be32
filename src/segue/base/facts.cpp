#include "segue/facts.hpp"

#include "segue/base/text.hpp"

namespace segue {

FactValue::FactValue(float number) : value_(asWritten(number)) {}

std::string FactValue::toText() const {
  if (const auto* truth = std::get_if<bool>(&value_)) return *truth ? "true" : "false";
  if (const auto* number = std::get_if<double>(&value_)) return formatNumber(*number);
  if (const auto* text = std::get_if<std::string>(&value_)) return *text;
  return "null";
}

FactValue FactValue::fromText(std::string_view text) {
  if (text == "null") return {};
  if (text == "true" || text == "false") return text == "true";
  if (const auto number = parseNumber(text)) return *number;
  return text;
}

}  // namespace segue
