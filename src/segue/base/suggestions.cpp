#include "segue/base/suggestions.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>

#include "segue/base/text.hpp"

namespace segue {
namespace {

constexpr std::size_t kMaxComparedLetters = 64;

/// Each letter is its UTF-8 bytes in one number. Capitals are lowered, and an accent that is stored apart from its
/// letter is left out, so that the two ways to write it are only one slip apart.
std::u32string lettersOf(std::string_view text) {
  std::u32string letters;
  for (const char each : text.substr(0, 4 * kMaxComparedLetters)) {
    const auto byte = static_cast<unsigned char>(each);
    if ((byte & 0xC0) == 0x80 && !letters.empty()) {
      letters.back() = letters.back() << 8 | byte;
    } else {
      letters += static_cast<char32_t>(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
    }
  }
  std::erase_if(letters,
                [](char32_t letter) { return letter >> 8 == 0xCC || letter == 0xE38299 || letter == 0xE3829A; });
  return letters.substr(0, kMaxComparedLetters);
}

/// A slip adds, drops or changes one letter, or swaps two neighbours.
std::size_t slipsBetween(const std::u32string& from, const std::u32string& to) {
  // Each row has the slips from one start of `from` to every start of `to`.
  std::array<std::array<std::size_t, kMaxComparedLetters + 1>, 3> rows{};
  std::iota(rows[0].begin(), rows[0].end(), std::size_t{0});
  for (std::size_t i = 1; i <= from.size(); ++i) {
    auto& row = rows[i % 3];
    const auto& last = rows[(i + 2) % 3];
    const auto& beforeLast = rows[(i + 1) % 3];
    row[0] = i;
    for (std::size_t j = 1; j <= to.size(); ++j) {
      row[j] = std::min({last[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1), last[j] + 1, row[j - 1] + 1});
      const bool isSwap = i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1];
      if (isSwap) row[j] = std::min(row[j], beforeLast[j - 2] + 1);
    }
  }
  return rows[from.size() % 3][to.size()];
}

}  // namespace

std::string suggestName(std::string_view unknown, const std::vector<std::string_view>& known) {
  const std::u32string written = lettersOf(unknown);
  const std::string_view* nearest = nullptr;
  std::size_t fewestSlips = kMaxComparedLetters;
  for (const std::string_view& name : known) {
    const std::u32string letters = lettersOf(name);
    const std::size_t slips = slipsBetween(written, letters);
    // Close is one slip in three letters, or one in a word of two.
    const std::size_t length = std::max(written.size(), letters.size());
    if (slips > std::max(length / 3, std::size_t{length == 2}) || slips >= fewestSlips) continue;
    nearest = &name;
    fewestSlips = slips;
  }
  return nearest != nullptr ? "; did you mean " + inQuotes(*nearest) + "?" : "";
}

std::string suggestOrList(std::string_view unknown, const std::vector<std::string_view>& known,
                          std::string_view plural) {
  std::string text = suggestName(unknown, known);
  if (!text.empty()) return text;
  for (const std::string_view word : known) {
    text.append(text.empty() ? "; valid " + std::string(plural) + ": " : ", ").append(inQuotes(word));
  }
  return text;
}

}  // namespace segue
