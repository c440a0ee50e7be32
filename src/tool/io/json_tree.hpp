// Making and changing a JSON tree, and writing it as text.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "segue/json/json.hpp"

namespace segue::tool {

[[nodiscard]] Json jsonTruth(bool truth);
/// Null if the number is not finite.
[[nodiscard]] Json jsonNumber(double number);
/// Text that is not UTF-8 is made printable, since JSON cannot hold it.
[[nodiscard]] Json jsonText(std::string_view text);
[[nodiscard]] Json jsonList(std::vector<Json> items = {});
[[nodiscard]] Json jsonObject();

/// Null if there is no such member, or `object` is none.
[[nodiscard]] Json* findMember(Json& object, std::string_view key);
/// Replaces the member where it stands, or else adds it at the end.
void setMember(Json& object, const std::string& key, Json value);

[[nodiscard]] std::string toOneLine(const Json& value);
/// Breaks what does not fit in 120 columns. It starts after `labelBytes` on a line that is indented by `indent`.
[[nodiscard]] std::string toLines(const Json& value, std::size_t indent, std::size_t labelBytes = 0);

}  // namespace segue::tool
