// The library's only use of nlohmann-json: its SAX parser, which reports errors without throwing.
#include <algorithm>
#include <cstddef>
#include <nlohmann/json.hpp>
#include <utility>

#include "segue/base/limits.hpp"
#include "segue/base/text.hpp"
#include "segue/json/json.hpp"
#include "segue/json/source_text.hpp"
#include "segue/json/syntax_error.hpp"

namespace segue {
namespace {

/// nlohmann-json's documented id for a number that no double can hold.
constexpr int kNumberOverflowId = 406;

/// The parser does not say where a token was, so this follows it through the text, one accepted token at a time.
class TreeBuilder {
 public:
  explicit TreeBuilder(std::string_view text)
      : text_(text), lastTokenEnd_(text.size() - withoutByteOrderMark(text).size()) {}

  Result<Json> build(std::string_view name) {
    if (nlohmann::json::sax_parse(text_.data(), text_.data() + text_.size(), this, nlohmann::json::input_format_t::json,
                                  /*strict=*/true, /*ignore_comments=*/true)) {
      return std::move(root_);
    }
    return Failure{describePlace(name, text_, error_.offset) + ": " + error_.cause};
  }

  // NOLINTBEGIN(readability-identifier-naming): nlohmann-json's SAX interface
  bool null() { return add(JsonType::null, std::string_view("null").size()) != nullptr; }
  bool boolean(bool truth) {
    Json* value = add(JsonType::truth, std::string_view(truth ? "true" : "false").size());
    if (value != nullptr) value->truth = truth;
    return value != nullptr;
  }
  bool number_integer(std::int64_t /*number*/) { return addNumber(integerBytes()); }
  bool number_unsigned(std::uint64_t /*number*/) { return addNumber(integerBytes()); }
  bool number_float(double /*number*/, const std::string& written) { return addNumber(written.size()); }
  bool string(std::string& text) {
    Json* value = add(JsonType::text, stringBytes());
    if (value != nullptr) value->text = text;
    return value != nullptr;
  }
  static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(JsonType::object); }
  bool start_array(std::size_t /*size*/) { return open(JsonType::list); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }
  bool key(std::string& text) {
    key_ = text;
    keyBegin_ = takeToken(stringBytes());
    expected_ = Expected::colon;
    return true;
  }
  bool parse_error(std::size_t bytesRead, const std::string& /*token*/, const nlohmann::json::exception& error) {
    error_ = explainSyntaxError(text_, {.lastTokenEnd = lastTokenEnd_,
                                        .expected = expected_,
                                        .offset = std::max<std::size_t>(bytesRead, 1) - 1,
                                        .numberIsTooLarge = error.id == kNumberOverflowId});
    return false;
  }
  // NOLINTEND(readability-identifier-naming)

 private:
  /// The start of the token that the parser has just accepted.
  [[nodiscard]] std::size_t tokenBegin() const {
    const std::size_t begin = skipBlanks(text_, lastTokenEnd_);
    return text_[begin] == ',' || text_[begin] == ':' ? skipBlanks(text_, begin + 1) : begin;
  }

  [[nodiscard]] std::size_t stringBytes() const {
    const std::string_view rest = text_.substr(tokenBegin());
    std::size_t quote = 1;
    while (rest[quote] != '"') quote += rest[quote] == '\\' ? 2 : 1;
    return quote + 1;
  }

  /// A leading zero is a whole number by itself.
  [[nodiscard]] std::size_t integerBytes() const {
    const std::string_view rest = text_.substr(tokenBegin());
    const std::size_t firstDigit = rest.starts_with('-') ? 1 : 0;
    if (rest[firstDigit] == '0') return firstDigit + 1;
    return std::min(rest.find_first_not_of("0123456789", firstDigit), rest.size());
  }

  /// Moves past that token, and gives its start.
  std::uint32_t takeToken(std::size_t bytes) {
    const std::size_t begin = tokenBegin();
    lastTokenEnd_ = begin + bytes;
    return static_cast<std::uint32_t>(begin);
  }

  [[nodiscard]] Expected expectedAfterValue() const {
    if (open_.empty()) return Expected::end;
    return open_.back()->type == JsonType::object ? Expected::commaOrBrace : Expected::commaOrBracket;
  }

  Json* add(JsonType type, std::size_t bytes) {
    const std::uint32_t begin = takeToken(bytes);
    expected_ = expectedAfterValue();
    if (++valueCount_ > kMaxJsonValues) {
      error_ = {begin, "more than the limit of " + std::to_string(kMaxJsonValues) + " values"};
      return nullptr;
    }
    const bool isMember = !open_.empty() && open_.back()->type == JsonType::object;
    Json& value = open_.empty() ? root_ : open_.back()->items.emplace_back();
    value.type = type;
    if (isMember) value.key = key_;
    value.keyBegin = isMember ? keyBegin_ : begin;
    value.begin = begin;
    value.end = static_cast<std::uint32_t>(lastTokenEnd_);
    return &value;
  }

  /// The number is read again, since the parser has converted it by the locale's rules.
  bool addNumber(std::size_t bytes) {
    Json* value = add(JsonType::number, bytes);
    if (value == nullptr) return false;
    value->number = parseNumber(text_.substr(value->begin, bytes)).value_or(0);
    return true;
  }

  bool open(JsonType type) {
    Json* value = add(type, 1);
    if (value == nullptr) return false;
    open_.push_back(value);
    expected_ = type == JsonType::object ? Expected::key : Expected::value;
    if (std::cmp_less_equal(open_.size(), kMaxJsonDepth)) return true;
    error_ = {value->begin, "nested deeper than the limit of " + std::to_string(kMaxJsonDepth) + " levels"};
    return false;
  }

  bool close() {
    takeToken(1);
    open_.back()->end = static_cast<std::uint32_t>(lastTokenEnd_);
    open_.pop_back();
    expected_ = expectedAfterValue();
    return true;
  }

  std::string_view text_;
  std::size_t lastTokenEnd_;
  Expected expected_ = Expected::value;
  std::size_t valueCount_ = 0;
  Json root_;
  std::vector<Json*> open_;  ///< Only the innermost grows, so none of these moves.
  std::string key_;
  std::uint32_t keyBegin_ = 0;
  SyntaxError error_;
};

}  // namespace

Result<Json> parseJson(std::string_view text, std::string_view name) {
  if (text.size() > kMaxJsonBytes) {
    return Failure{std::string(name) + ": larger than the limit of " + std::to_string(kMaxJsonBytes >> 20) + " MB"};
  }
  if (const auto wrong = findWrongEncoding(text)) return Failure{std::string(name) + ": " + wrong->cause};
  return TreeBuilder(text).build(name);
}

}  // namespace segue
