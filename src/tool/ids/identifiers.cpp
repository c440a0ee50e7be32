#include "tool/ids/identifiers.hpp"

#include <algorithm>

namespace segue::tool {
namespace {

/// The keywords, then some common macros. Add nothing: that would respell a constant which games may be using. The
/// header copes with all other macros without knowing them.
constexpr std::string_view kTakenWords =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class"
    " co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype"
    " default delete do double dynamic_cast else enum explicit export extern false float for friend goto if inline int"
    " long mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public register"
    " reinterpret_cast requires return short signed sizeof static static_assert static_cast struct switch template"
    " this thread_local throw true try typedef typeid typename typeof union unsigned using virtual void volatile"
    " wchar_t while xor xor_eq"
    " EOF ERROR FALSE INFINITY NAN NULL TRUE errno far interface linux near small stderr stdin stdout unix ";

bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }
bool isLowerCase(char letter) { return letter >= 'a' && letter <= 'z'; }
bool isUpperCase(char letter) { return letter >= 'A' && letter <= 'Z'; }

std::string identifierFor(std::string_view name) {
  constexpr std::string_view kHexDigits = "0123456789ABCDEF";
  std::string identifier;
  for (const char letter : name) {
    const auto byte = static_cast<unsigned char>(letter);
    if (byte >= 0x80) {
      identifier += {'x', kHexDigits[byte / 16], kHexDigits[byte % 16]};
    } else {
      identifier += isDigit(letter) || isLowerCase(letter) || isUpperCase(letter) ? letter : '_';
    }
  }
  if (identifier.empty() || identifier.front() == '_') return "n" + identifier;
  if (isDigit(identifier.front())) return "n_" + identifier;
  return kTakenWords.find(' ' + identifier + ' ') != std::string_view::npos ? identifier + '_' : identifier;
}

/// Adds `wanted` to `taken`, or if it is there already, the first of `stem`2, `stem`3... that is not.
std::string takeFirstFree(const std::string& wanted, const std::string& stem, std::set<std::string>& taken) {
  std::string identifier = wanted;
  for (int number = 2; !taken.insert(identifier).second; ++number) identifier = stem + std::to_string(number);
  return identifier;
}

/// SDL renames `main` on some systems, and windows.h turns `MessageBox` and its like into `MessageBoxA` or
/// `MessageBoxW`.
std::vector<std::string> likelyMacroExpansions(const std::string& identifier) {
  if (identifier == "main") return {"SDL_main"};
  const bool isMixedCase = std::ranges::any_of(identifier, isLowerCase) && std::ranges::any_of(identifier, isUpperCase);
  if (isMixedCase) return {identifier + 'A', identifier + 'W'};
  return {};
}

}  // namespace

std::vector<Spellings> spell(const std::set<std::string>& names) {
  // A name that is an identifier already keeps it, whatever else the bank has.
  std::set<std::string> taken = names;
  std::vector<Spellings> all;
  for (const std::string& name : names) {
    const std::string plain = identifierFor(name);
    all.push_back({name, plain == name ? name : takeFirstFree(plain, plain + '_', taken), "", {}});
  }
  // The other spellings come second, so that none of them takes a name's usual one.
  for (Spellings& spellings : all) {
    const std::string& usual = spellings.usual;
    if (!usual.ends_with('_')) spellings.spare = takeFirstFree(usual + '_', usual + '_', taken);
    for (const std::string& expansion : likelyMacroExpansions(usual)) {
      if (taken.insert(expansion).second) spellings.macroExpansions.push_back(expansion);
    }
  }
  return all;
}

bool isCppNamespace(std::string_view text) {
  while (true) {
    const std::string_view part = text.substr(0, text.find("::"));
    if (identifierFor(part) != part) return false;
    if (part.size() == text.size()) return true;
    text.remove_prefix(part.size() + 2);
  }
}

}  // namespace segue::tool
