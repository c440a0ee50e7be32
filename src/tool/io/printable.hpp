// Users' text, made safe to write. Names and paths may hold any bytes, some of which a terminal would obey or an XML
// parser would refuse.
#pragma once

#include <string>
#include <string_view>

namespace segue::tool {

/// Valid UTF-8 on one line. Tabs and line breaks become spaces. Other control characters, U+FFFE, U+FFFF and each byte
/// that is not UTF-8 become U+FFFD.
[[nodiscard]] std::string printable(std::string_view text);

/// A JSON string that holds `utf8` exactly, with all its control characters escaped.
[[nodiscard]] std::string printableJsonString(std::string_view utf8);

}  // namespace segue::tool
