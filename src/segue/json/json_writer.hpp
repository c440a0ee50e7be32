#pragma once

#include <concepts>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "segue/base/text.hpp"
#include "segue/facts.hpp"

namespace segue {

/// Writes one value as JSON. An absent value, and a number that is not finite, are null.
///
/// A struct can be written once the namespace `segue` has a `writeFields(JsonWriter&, const Struct&)` for it, which
/// calls `field` for each of its fields. That function cannot be in an unnamed namespace, where `write` would not find
/// it.
class JsonWriter {
 public:
  using NumberFormat = std::string (*)(double number);

  explicit JsonWriter(NumberFormat format = formatNumber) : format_(format) {}

  [[nodiscard]] const std::string& json() const { return json_; }

  void write(bool truth);
  void write(double number);
  void write(float number);
  void write(std::integral auto number) { write(static_cast<double>(number)); }
  void write(std::string_view text);
  void write(const std::string& text) { write(std::string_view(text)); }
  void write(const char* text) { write(std::string_view(text)); }
  void write(const FactValue& fact);

  template <typename Value>
  void write(const std::optional<Value>& value) {
    value ? write(*value) : begin("null");
  }

  template <typename Item>
  void write(const std::vector<Item>& items) {
    begin("[");
    for (const Item& item : items) write(item);
    json_ += ']';
  }

  template <typename Value>
  void write(const std::map<std::string, Value, std::less<>>& members) {
    begin("{");
    for (const auto& [key, value] : members) field(key, value);
    json_ += '}';
  }

  template <typename Struct>
  requires std::is_class_v<Struct>
  void write(const Struct& value) {
    begin("{");
    writeFields(*this, value);
    json_ += '}';
  }

  template <typename Value>
  void field(std::string_view key, const Value& value) {
    write(key);
    json_ += ':';
    write(value);
  }

 private:
  /// Appends the start of a value or a key, after a comma if one is needed.
  void begin(std::string_view start);

  NumberFormat format_;
  std::string json_;
};

}  // namespace segue
