#include "tool/ids/ids_header.hpp"

#include <array>
#include <cstdio>
#include <set>

namespace segue::tool {
namespace {

/// The keywords, then macros that the standard library, compilers or windows.h define.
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

bool isLetterOrDigit(char letter) {
  return isDigit(letter) || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

std::string formatByte(const char* format, char letter) {
  std::array<char, 8> text{};
  std::snprintf(text.data(), text.size(), format, static_cast<unsigned>(static_cast<unsigned char>(letter)));
  return text.data();
}

std::string identifierFor(std::string_view name) {
  std::string identifier;
  for (const char letter : name) {
    if (static_cast<unsigned char>(letter) >= 0x80) {
      identifier += formatByte("x%02X", letter);
    } else {
      identifier += isLetterOrDigit(letter) ? letter : '_';
    }
  }
  if (identifier.empty() || identifier.front() == '_') return "n" + identifier;
  if (isDigit(identifier.front())) return "n_" + identifier;
  return kTakenWords.find(' ' + identifier + ' ') != std::string_view::npos ? identifier + '_' : identifier;
}

/// Plain ASCII, so that it means the same bytes under any compiler's source encoding.
std::string literalFor(std::string_view name) {
  std::string literal = "\"";
  for (const char letter : name) {
    const bool isPlain = letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\' && letter != '?';
    literal += isPlain ? std::string(1, letter) : formatByte("\\%03o", letter);
  }
  return literal + '"';
}

std::string declareConstants(std::string_view cppNamespace, std::string_view type, const std::set<std::string>& names) {
  // A name that is an identifier already keeps it, whatever else the bank has.
  std::set<std::string> used = names;
  std::string text = "\nnamespace " + std::string(cppNamespace) + " {\n";
  for (const std::string& name : names) {
    const std::string plain = identifierFor(name);
    std::string identifier = plain;
    for (int suffix = 2; identifier != name && !used.insert(identifier).second; ++suffix) {
      identifier = plain + '_' + std::to_string(suffix);
    }
    text.append("inline constexpr ::segue::").append(type).append(" ").append(identifier);
    text.append("{").append(literalFor(name)).append("};\n");
  }
  return text + "}  // namespace " + std::string(cppNamespace) + '\n';
}

}  // namespace

bool isCppNamespace(std::string_view text) {
  while (true) {
    const std::string_view part = text.substr(0, text.find("::"));
    if (identifierFor(part) != part) return false;
    if (part.size() == text.size()) return true;
    text.remove_prefix(part.size() + 2);
  }
}

std::string makeIdsHeader(const Bank& bank, std::string_view cppNamespace) {
  std::set<std::string> music;
  std::set<std::string> sounds;
  for (const auto& track : bank.tracks) music.insert(track.first);
  for (const auto& playlist : bank.playlists) music.insert(playlist.first);
  for (const auto& sound : bank.sounds) sounds.insert(sound.first);
  return "// Written by `segue ids`. Edit the bank instead.\n#pragma once\n\n#include <segue/names.hpp>\n" +
         declareConstants(std::string(cppNamespace) + "::music", "MusicId", music) +
         declareConstants(std::string(cppNamespace) + "::sound", "SoundId", sounds);
}

}  // namespace segue::tool
