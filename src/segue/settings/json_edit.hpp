#pragma once

#include <string>
#include <string_view>

#include "segue/json/json.hpp"

namespace segue {

/// `text`, whose tree is `object`, with `key` set to the JSON text `value`. Every other byte stays, and a new key goes
/// last, laid out like the others.
[[nodiscard]] std::string withMember(std::string text, const Json& object, std::string_view key,
                                     std::string_view value);

}  // namespace segue
