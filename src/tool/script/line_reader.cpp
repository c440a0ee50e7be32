#include "tool/script/line_reader.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "segue/base/text.hpp"
#include "segue/json/json.hpp"

namespace segue::tool {
namespace {

/// In bytes. A no-break space comes with text copied from a web page.
std::size_t blankAtStartOf(std::string_view text) {
  if (text.starts_with("\xC2\xA0")) return 2;
  return text.starts_with(' ') || text.starts_with('\t') || text.starts_with('\r') ? 1 : 0;
}

std::string labelOf(const Word& word) { return word.key ? *word.key + ": " : ""; }

}  // namespace

std::optional<std::string> findDecimalComma(std::string_view text) {
  std::string withPoint(text);
  std::ranges::replace(withPoint, ',', '.');
  if (withPoint == text || text.ends_with(',') || !parseNumber(withPoint)) return std::nullopt;
  return inQuotes(text) + " has a decimal comma; write " + withPoint;
}

LineReader::LineReader(std::string_view line) : rest_(line), afterLastWord_(line) { skipBlanks(); }

std::string_view LineReader::takenSince(std::string_view rest) const {
  return rest.substr(0, rest.size() - afterLastWord_.size());
}

void LineReader::fail(std::string cause) {
  if (!failure_) failure_ = Failure{std::move(cause)};
  rest_.remove_prefix(rest_.size());
}

void LineReader::skipBlanks() {
  while (const std::size_t blank = blankAtStartOf(rest_)) rest_.remove_prefix(blank);
  if (rest_.starts_with('#') || rest_.starts_with("//")) rest_.remove_prefix(rest_.size());
}

Word LineReader::takeWord() {
  Word word;
  bool inQuotation = false;
  const std::string_view start = rest_;
  for (; !rest_.empty() && (inQuotation || blankAtStartOf(rest_) == 0); rest_.remove_prefix(1)) {
    if (rest_.front() == '"') {
      inQuotation = !inQuotation;
      word.quoted = true;
    } else if (rest_.front() == '=' && !inQuotation && !word.key) {
      word = {std::move(word.value), "", false};
    } else {
      word.value += rest_.front();
    }
  }
  afterLastWord_ = rest_;
  const std::string_view written = takenSince(start);
  if (!isUtf8(written)) fail("this line is not UTF-8; save the file as UTF-8");
  if (inQuotation) fail("a quote is not closed");
  if (written.ends_with(',') || written.ends_with(';')) {
    fail(inQuotes(written) + " has a trailing " + (written.ends_with(',') ? "comma" : "semicolon") +
         "; spaces alone separate words");
  }
  if (!word.quoted && (word.value.starts_with('\'') || word.value.starts_with("\xE2\x80\x9C"))) {
    fail(inQuotes(written) + " needs straight double quotes");
  }
  skipBlanks();
  return word;
}

std::string LineReader::takeName(std::string_view what) {
  Word word = takeWord();
  if (word.key || word.value.empty()) fail("expected " + std::string(what));
  return std::move(word.value);
}

std::vector<Word> LineReader::takePairs() {
  std::vector<Word> pairs;
  std::set<std::string> keys;
  while (!atEnd()) {
    Word word = takeWord();
    if (!word.key || word.key->empty() || (word.value.empty() && !word.quoted)) {
      fail("expected KEY=VALUE with no spaces, not " + inQuotes((word.key ? *word.key + '=' : "") + word.value));
    } else if (!keys.insert(*word.key).second) {
      fail(inQuotes(*word.key) + " is given twice");
    } else {
      pairs.push_back(std::move(word));
    }
  }
  return pairs;
}

std::string_view LineReader::takeRest() {
  const std::string_view taken = rest_;
  rest_.remove_prefix(rest_.size());
  return taken;
}

double LineReader::toNumber(const Word& word) {
  if (const auto number = parseNumber(word.value)) return *number;
  fail(labelOf(word) + findDecimalComma(word.value).value_or("must be a number, not " + inQuotes(word.value)));
  return 0;
}

bool LineReader::toTruth(const Word& word) {
  if (word.value != "true" && word.value != "false") {
    fail(labelOf(word) + "must be true or false, not " + inQuotes(word.value));
  }
  return word.value == "true";
}

FactValue LineReader::toFact(const Word& word) {
  if (word.quoted) return word.value;
  if (const auto comma = findDecimalComma(word.value)) fail(labelOf(word) + *comma + ", or put text in quotes");
  return FactValue::fromText(word.value);
}

}  // namespace segue::tool
