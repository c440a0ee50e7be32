#include "tool/io/json_tree.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "tool/io/printable.hpp"

namespace segue::tool {
namespace {

constexpr std::size_t kColumns = 120;

Json ofType(JsonType type) {
  Json value;
  value.type = type;
  return value;
}

std::string labelOf(const Json& item, const Json& parent) {
  return parent.type == JsonType::object ? printableJsonString(item.key) + ": " : "";
}

}  // namespace

Json jsonTruth(bool truth) {
  Json value = ofType(JsonType::truth);
  value.truth = truth;
  return value;
}

Json jsonNumber(double number) {
  if (!std::isfinite(number)) return {};
  Json value = ofType(JsonType::number);
  value.number = number;
  return value;
}

Json jsonText(std::string_view text) {
  Json value = ofType(JsonType::text);
  value.text = isUtf8(text) ? std::string(text) : printable(text);
  return value;
}

Json jsonList(std::vector<Json> items) {
  Json value = ofType(JsonType::list);
  value.items = std::move(items);
  return value;
}

Json jsonObject() { return ofType(JsonType::object); }

Json* findMember(Json& object, std::string_view key) {
  if (object.type != JsonType::object) return nullptr;
  const auto member = std::ranges::find(object.items, key, &Json::key);
  return member != object.items.end() ? &*member : nullptr;
}

void setMember(Json& object, const std::string& key, Json value) {
  value.key = jsonText(key).text;
  Json* old = findMember(object, value.key);
  (old != nullptr ? *old : object.items.emplace_back()) = std::move(value);
}

std::string toOneLine(const Json& value) {
  if (value.type == JsonType::text) return printableJsonString(value.text);
  if (value.type != JsonType::list && value.type != JsonType::object) return describe(value);
  std::string items;
  for (const Json& item : value.items) items += (items.empty() ? "" : ", ") + labelOf(item, value) + toOneLine(item);
  return value.type == JsonType::list ? '[' + items + ']' : '{' + items + '}';
}

std::string toLines(const Json& value, std::size_t indent, std::size_t labelBytes) {
  std::string text = toOneLine(value);
  if (value.items.empty() || indent + labelBytes + text.size() < kColumns) return text;
  const char closing = text.back();
  text.resize(1);
  for (const Json& item : value.items) {
    const std::string label = labelOf(item, value);
    text += (text.size() > 1 ? ",\n" : "\n") + std::string(indent + 2, ' ') + label;
    text += toLines(item, indent + 2, label.size());
  }
  return text + '\n' + std::string(indent, ' ') + closing;
}

}  // namespace segue::tool
