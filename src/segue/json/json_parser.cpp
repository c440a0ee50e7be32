// The library's only use of nlohmann-json: its SAX parser, which reports errors without throwing.
#include <algorithm>
#include <cstddef>
#include <iterator>
#include <nlohmann/json.hpp>
#include <utility>

#include "segue/base/limits.hpp"
#include "segue/base/text.hpp"
#include "segue/json/json.hpp"
#include "segue/json/source_text.hpp"
#include "segue/json/syntax_error.hpp"

namespace segue {
namespace {

/// An iterator whose place can be watched, since the parser does not say where a value was.
struct WatchedCursor {
  // NOLINTBEGIN(readability-identifier-naming): the standard library's names
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;
  // NOLINTEND(readability-identifier-naming)

  std::string_view text;
  std::size_t* offset = nullptr;

  reference operator*() const { return text[*offset]; }
  WatchedCursor& operator++() {
    ++*offset;
    return *this;
  }
  bool operator==(const WatchedCursor& other) const { return *offset == *other.offset; }
};

class TreeBuilder {
 public:
  explicit TreeBuilder(std::string_view text)
      : text_(text), lastTokenEnd_(text.size() - withoutByteOrderMark(text).size()) {}

  Result<Json> build(std::string_view name) {
    std::size_t size = text_.size();
    // The public sax_parse would link in the readers of five binary formats as well.
    nlohmann::detail::parser<nlohmann::json, nlohmann::detail::iterator_input_adapter<WatchedCursor>> parser(
        {WatchedCursor{text_, &bytesRead_}, WatchedCursor{text_, &size}}, nullptr, /*allow_exceptions_=*/false,
        /*skip_comments=*/true);
    if (parser.sax_parse(this)) return std::move(root_);
    return Failure{describePlace(name, text_, error_.offset) + ": " + error_.cause};
  }

  // NOLINTBEGIN(readability-identifier-naming): nlohmann-json's SAX interface
  bool null() { return add(JsonType::null) != nullptr; }
  bool boolean(bool truth) {
    Json* value = add(JsonType::truth);
    if (value != nullptr) value->truth = truth;
    return value != nullptr;
  }
  bool number_integer(std::int64_t /*number*/) { return addNumber(); }
  bool number_unsigned(std::uint64_t /*number*/) { return addNumber(); }
  bool number_float(double /*number*/, const std::string& /*text*/) { return addNumber(); }
  bool string(std::string& text) {
    Json* value = add(JsonType::text);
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
    keyBegin_ = takeToken();
    return true;
  }
  bool parse_error(std::size_t /*offset*/, const std::string& /*token*/, const nlohmann::json::exception& error) {
    error_ = explainSyntaxError(text_, {lastTokenEnd_, std::max<std::size_t>(bytesRead_, 1) - 1, error.what()});
    return false;
  }
  // NOLINTEND(readability-identifier-naming)

 private:
  /// Gives the start of the token that the parser has just read.
  std::uint32_t takeToken() {
    std::size_t begin = skipBlanks(text_, lastTokenEnd_);
    if (text_[begin] == ',' || text_[begin] == ':') begin = skipBlanks(text_, begin + 1);
    lastTokenEnd_ = bytesRead_;
    return static_cast<std::uint32_t>(begin);
  }

  Json* add(JsonType type) {
    const std::uint32_t begin = takeToken();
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

  /// The parser has read one byte past the number, and converted it by the locale's rules.
  bool addNumber() {
    Json* value = add(JsonType::number);
    if (value == nullptr) return false;
    const bool endsInDigit = text_[lastTokenEnd_ - 1] >= '0' && text_[lastTokenEnd_ - 1] <= '9';
    if (lastTokenEnd_ < text_.size() || !endsInDigit) --lastTokenEnd_;
    value->end = static_cast<std::uint32_t>(lastTokenEnd_);
    value->number = parseNumber(text_.substr(value->begin, value->end - value->begin)).value_or(0);
    return true;
  }

  bool open(JsonType type) {
    Json* value = add(type);
    if (value == nullptr) return false;
    open_.push_back(value);
    if (std::cmp_less_equal(open_.size(), kMaxJsonDepth)) return true;
    error_ = {value->begin, "nested deeper than the limit of " + std::to_string(kMaxJsonDepth) + " levels"};
    return false;
  }

  bool close() {
    lastTokenEnd_ = bytesRead_;
    open_.back()->end = static_cast<std::uint32_t>(lastTokenEnd_);
    open_.pop_back();
    return true;
  }

  std::string_view text_;
  std::size_t bytesRead_ = 0;
  std::size_t lastTokenEnd_;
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
