#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "segue/base/result.hpp"
#include "segue/facts.hpp"

namespace segue::tool {

/// A word such as `battle`, `room=elite` or `room="great hall"`.
struct Word {
  std::optional<std::string> key;
  std::string value;
  bool quoted = false;
};

/// Takes one line of a script apart, from the left. It remembers the first fault, and gives harmless values after it.
class LineReader {
 public:
  explicit LineReader(std::string_view line);

  [[nodiscard]] bool atEnd() const { return rest_.empty(); }
  /// What is left, as written.
  [[nodiscard]] std::string_view rest() const { return rest_; }
  /// As written, from where `rest` began to the last word taken.
  [[nodiscard]] std::string_view takenSince(std::string_view rest) const;
  [[nodiscard]] const std::optional<Failure>& failure() const { return failure_; }
  void fail(std::string cause);

  /// A word with no key. `what` says what was expected, such as "a screen's name".
  std::string takeName(std::string_view what);
  /// The remaining words, each of which must be a KEY=VALUE of its own key.
  std::vector<Word> takePairs();
  std::string_view takeRest();

  double toNumber(const Word& word);
  bool toTruth(const Word& word);
  FactValue toFact(const Word& word);

 private:
  Word takeWord();
  void skipBlanks();

  std::string_view rest_;
  std::string_view afterLastWord_;
  std::optional<Failure> failure_;
};

/// Why text such as `2,5` is refused, or nothing if it has no decimal comma.
[[nodiscard]] std::optional<std::string> findDecimalComma(std::string_view text);

}  // namespace segue::tool
