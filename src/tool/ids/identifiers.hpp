// How a bank's names are spelt in C++. Games' code depends on these spellings, so none may ever change.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace segue::tool {

/// The identifiers of one name's constants. No two names of a namespace share one.
struct Spellings {
  std::string name;
  std::string usual;
  /// For code in which `usual` is a macro. Empty if `usual` ends with an underscore, as a respelt keyword does.
  std::string spare;
  /// What a system's header may define `usual` as. The game's code then asks for that identifier without knowing it.
  std::vector<std::string> macroExpansions;
};

[[nodiscard]] std::vector<Spellings> spell(const std::set<std::string>& names);

/// Whether it is identifiers joined by `::`.
[[nodiscard]] bool isCppNamespace(std::string_view text);

}  // namespace segue::tool
