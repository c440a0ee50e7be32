#include "segue/json/json_writer.hpp"

#include <cmath>
#include <variant>

#include "segue/json/json.hpp"

namespace segue {

void JsonWriter::write(bool truth) { begin(truth ? "true" : "false"); }

void JsonWriter::write(double number) { begin(std::isfinite(number) ? format_(number) : "null"); }

void JsonWriter::write(float number) { write(asWritten(number)); }

void JsonWriter::write(std::string_view text) { begin(toJsonString(text)); }

void JsonWriter::write(const FactValue& fact) {
  if (const auto* text = std::get_if<std::string>(&fact.variant())) {
    write(*text);
  } else if (const auto* number = std::get_if<double>(&fact.variant())) {
    write(*number);
  } else {
    begin(fact.toText());
  }
}

void JsonWriter::begin(std::string_view start) {
  if (!json_.empty() && json_.back() != '[' && json_.back() != '{' && json_.back() != ':') json_ += ',';
  json_ += start;
}

}  // namespace segue
