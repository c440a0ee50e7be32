#include "tool/io/json_tree.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "tool/io/printable.hpp"

namespace segue::tool {
namespace {

Json ofType(JsonType type) {
  Json value;
  value.type = type;
  return value;
}

std::string labelOf(const Json& item, const Json& parent) {
  return parent.type == JsonType::object ? printableJsonString(item.key) + ": " : "";
}

}  // namespace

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

}  // namespace segue::tool
