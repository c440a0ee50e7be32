#include "tool/ids/ids_header.hpp"

#include <array>
#include <cstdio>
#include <set>

#include "tool/ids/identifiers.hpp"

namespace segue::tool {
namespace {

std::string octalEscape(char letter) {
  std::array<char, 8> text{};
  std::snprintf(text.data(), text.size(), "\\%03o", static_cast<unsigned>(static_cast<unsigned char>(letter)));
  return text.data();
}

/// Plain ASCII, so that it means the same bytes under any compiler's source encoding.
std::string literalFor(std::string_view name) {
  std::string literal = "\"";
  for (const char letter : name) {
    const bool isPlain = letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\' && letter != '?';
    literal += isPlain ? std::string(1, letter) : octalEscape(letter);
  }
  return literal + '"';
}

/// Which names are macros depends on the system and on what the game has included, so only the preprocessor can tell.
/// The header has it set each one aside while the constants are declared.
class HeaderWriter {
 public:
  void addNamespace(const std::string& cppNamespace, std::string_view type, const std::set<std::string>& names) {
    std::string usual;
    std::string spare;
    std::string renamed;
    for (const Spellings& spellings : spell(names)) {
      const auto declare = [&](const std::string& identifier) {
        return "inline constexpr ::segue::" + std::string(type) + ' ' + identifier + '{' + literalFor(spellings.name) +
               "};\n";
      };
      usual += declare(spellings.usual);
      identifiers_.insert(spellings.usual);
      if (!spellings.spare.empty()) {
        spare += declare(spellings.spare);
        identifiers_.insert(spellings.spare);
      }
      for (const std::string& expansion : spellings.macroExpansions) {
        renamed += "#if defined(" + spellings.usual + ") && !defined(" + expansion + ")\n";
        renamed += declare(expansion) + "#endif\n";
      }
    }
    usual_ += inNamespace(cppNamespace, usual);
    if (!spare.empty()) spare_ += inNamespace(cppNamespace, spare);
    if (!renamed.empty()) renamed_ += inNamespace(cppNamespace, renamed);
  }

  [[nodiscard]] std::string finish() const {
    std::string setAside;
    std::string putBack;
    for (const std::string& identifier : identifiers_) {
      if (identifier == "defined") continue;  // It is never a macro, and may not be named as one.
      setAside += "#pragma push_macro(\"" + identifier + "\")\n";
      // Compilers may warn of undefining a word such as `final`, even if it is not defined.
      setAside += "#ifdef " + identifier + '\n';
      setAside += "#undef " + identifier + "\n#endif\n";
      putBack += "#pragma pop_macro(\"" + identifier + "\")\n";
    }
    return "// Written by `segue ids`. Edit the bank instead.\n#pragma once\n\n#include <segue/names.hpp>\n" +
           withComment("Any name may be a macro too. Those are set aside here, and put back below.\n", setAside) +
           usual_ + withComment("The same constants, for code in which a macro has taken the usual spelling.", spare_) +
           withComment("The macros are put back.\n", putBack) +
           withComment("A system's macro may only rename a constant, as windows.h does by adding A or W.", renamed_);
  }

 private:
  static std::string inNamespace(const std::string& cppNamespace, const std::string& code) {
    return "\nnamespace " + cppNamespace + " {\n" + code + "}  // namespace " + cppNamespace + '\n';
  }

  static std::string withComment(const std::string& comment, const std::string& code) {
    return code.empty() ? "" : "\n// " + comment + code;
  }

  std::set<std::string> identifiers_;
  std::string usual_;
  std::string spare_;
  std::string renamed_;
};

}  // namespace

std::string makeIdsHeader(const Bank& bank, std::string_view cppNamespace) {
  std::set<std::string> music;
  std::set<std::string> sounds;
  for (const auto& track : bank.tracks) music.insert(track.first);
  for (const auto& playlist : bank.playlists) music.insert(playlist.first);
  for (const auto& sound : bank.sounds) sounds.insert(sound.first);
  std::set<std::string> channels;
  for (const auto& channel : bank.channels) channels.insert(channel.first);
  channels.erase("");
  HeaderWriter header;
  header.addNamespace(std::string(cppNamespace) + "::music", "MusicId", music);
  header.addNamespace(std::string(cppNamespace) + "::sound", "SoundId", sounds);
  if (!channels.empty()) header.addNamespace(std::string(cppNamespace) + "::channel", "ChannelId", channels);
  return header.finish();
}

}  // namespace segue::tool
