// What to add to a message about a word that is not known.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace segue {

/// `; did you mean "x"?` if a known name is close enough to be what was meant. Otherwise nothing.
[[nodiscard]] std::string suggestName(std::string_view unknown, const std::vector<std::string_view>& known);

/// The same for one of a few fixed words, such as "keys". If none is close, it lists them all.
[[nodiscard]] std::string suggestOrList(std::string_view unknown, const std::vector<std::string_view>& known,
                                        std::string_view plural);

}  // namespace segue
