#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "segue/music.hpp"
#include "tool/script/line_reader.hpp"

namespace segue::tool {

/// The KEY=VALUE words that end a line. Ranges are left to the service, which treats them as it would a game's.
class VerbOptions {
 public:
  explicit VerbOptions(LineReader& line) : line_(line), pairs_(line.takePairs()) {}

  /// Each takes its word, if the line has it. `key` must outlive this.
  std::optional<float> number(std::string_view key);
  std::optional<bool> truth(std::string_view key);
  std::optional<std::string> text(std::string_view key);
  std::optional<At> at(std::string_view key);
  /// By their keys without the suffix.
  std::map<std::string, float> otherNumbersEndingIn(std::string_view suffix);

  /// Those of the words that nothing has taken yet.
  [[nodiscard]] std::vector<std::string> keysLeft() const;
  /// Fails the line if it has a key that nothing has asked for.
  void refuseOthers();

 private:
  std::optional<Word> take(std::string_view key);
  float toFloat(const Word& word);

  LineReader& line_;
  std::vector<Word> pairs_;
  std::vector<std::string_view> knownKeys_;
};

}  // namespace segue::tool
