// JSON with comments, as a tree that knows where in the text each value was written.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "segue/base/result.hpp"

namespace segue {

enum class JsonType : std::uint8_t { null, truth, number, text, list, object };

struct Json {
  JsonType type = JsonType::null;
  bool truth = false;
  double number = 0;  ///< Always finite.
  std::string text;
  std::vector<Json> items;  ///< A list's, or an object's members as written, repeated keys included.
  std::string key;          ///< For a member of an object.

  /// Byte offsets. `keyBegin` is `begin` for a value with no key.
  std::uint32_t keyBegin = 0;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  /// The last member with this key, or null.
  [[nodiscard]] const Json* find(std::string_view memberKey) const;
};

/// A failure is a whole message: `name:line:column: cause`. Ignores the locale.
Result<Json> parseJson(std::string_view text, std::string_view name);

/// A value for a message, such as `5`, `"loud"` or `a list`.
[[nodiscard]] std::string describe(const Json& value);

[[nodiscard]] bool isUtf8(std::string_view text);

/// `text` as a JSON string.
[[nodiscard]] std::string toJsonString(std::string_view text);

}  // namespace segue
