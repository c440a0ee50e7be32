#include "segue/json/json.hpp"

#include <algorithm>

#include "segue/base/text.hpp"

namespace segue {

const Json* Json::find(std::string_view memberKey) const {
  if (type != JsonType::object) return nullptr;
  const auto found =
      std::find_if(items.rbegin(), items.rend(), [&](const Json& item) { return item.key == memberKey; });
  return found != items.rend() ? &*found : nullptr;
}

std::string describe(const Json& value) {
  switch (value.type) {
    case JsonType::truth:
      return value.truth ? "true" : "false";
    case JsonType::number:
      return formatNumber(value.number);
    case JsonType::text:
      return inQuotes(value.text);
    case JsonType::list:
      return value.items.empty() ? "an empty list" : "a list";
    case JsonType::object:
      return "an object";
    case JsonType::null:
      break;
  }
  return "null";
}

bool isUtf8(std::string_view text) { return static_cast<bool>(parseJson(toJsonString(text), "")); }

// nlohmann-json's writer would bring its whole document type into the page's WASM.
std::string toJsonString(std::string_view text) {
  constexpr std::string_view kHexDigits = "0123456789abcdef";
  std::string json = "\"";
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte < ' ') {
      json += {'\\', 'u', '0', '0', kHexDigits[byte / 16], kHexDigits[byte % 16]};
      continue;
    }
    if (letter == '"' || letter == '\\') json += '\\';
    json += letter;
  }
  return json + '"';
}

}  // namespace segue
