#include "tool/init/file_name.hpp"

#include <algorithm>

#include "segue/base/text.hpp"
#include "tool/io/wording.hpp"

namespace segue::tool {
namespace {

constexpr double kSlowestBpm = 20;
constexpr double kFastestBpm = 400;
constexpr std::string_view kBpm = "bpm";
constexpr std::string_view kGaps = " _-=";

bool isLower(char letter) { return letter >= 'a' && letter <= 'z'; }
bool isUpper(char letter) { return letter >= 'A' && letter <= 'Z'; }
bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }
bool isInWord(char letter) {
  return isLower(letter) || isUpper(letter) || isDigit(letter) || static_cast<unsigned char>(letter) >= 0x80;
}

/// Replaces a tempo such as `140bpm`, `92.5 BPM` or `bpm_120` with a space, and gives it.
double takeTempo(std::string& name) {
  const std::size_t unit = inLowerCase(name).rfind(kBpm);
  if (unit == std::string::npos) return 0;
  const std::size_t unitEnd = unit + kBpm.size();
  // A point may be that of a decimal, or only follow a track's number.
  for (const std::string_view signs : {"0123456789.,", "0123456789"}) {
    const std::string_view before = std::string_view(name).substr(0, unit);
    const std::size_t end = before.find_last_not_of(kGaps) + 1;
    const std::size_t start = before.substr(0, end).find_last_not_of(signs) + 1;
    if (const double bpm = readTempo(before.substr(start, end - start)); bpm > 0) {
      name.replace(start, unitEnd - start, " ");
      return bpm;
    }
  }
  const std::size_t start = std::min(name.find_first_not_of(kGaps, unitEnd), name.size());
  const std::size_t end = std::min(name.find_first_not_of("0123456789.", start), name.size());
  const double bpm = readTempo(std::string_view(name).substr(start, end - start));
  if (bpm > 0) name.replace(unit, end - unit, " ");
  return bpm;
}

}  // namespace

FileName readFileName(std::string name) {
  FileName result;
  result.bpm = takeTempo(name);
  // An en dash parts words as a hyphen does.
  constexpr std::string_view kEnDash = "\xE2\x80\x93";
  for (std::size_t at = name.find(kEnDash); at != std::string::npos; at = name.find(kEnDash, at)) {
    name.replace(at, kEnDash.size(), " ");
  }
  std::erase(name, '\'');
  char previous = ' ';
  for (const char letter : name) {
    if (isInWord(letter)) {
      if (!isInWord(previous) || (isLower(previous) && isUpper(letter))) result.words.emplace_back();
      result.words.back() += letter;
    }
    previous = letter;
  }
  for (std::string& word : result.words) word = inLowerCase(word);
  return result;
}

std::string joinWords(const Words& words) {
  std::string name;
  for (const std::string& word : words) name += (name.empty() ? "" : "_") + word;
  return name;
}

double readTempo(std::string_view text) {
  std::string number(text);
  std::ranges::replace(number, ',', '.');
  std::erase_if(number, [](char letter) { return letter == ' ' || letter == '\0'; });
  const double bpm = parseNumber(number).value_or(0);
  return bpm >= kSlowestBpm && bpm <= kFastestBpm ? bpm : 0;
}

}  // namespace segue::tool
