// Typed, checked reading of a bank's JSON. Whatever is wrong is reported with its place, and read as left out.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "segue/bank/file_point.hpp"
#include "segue/events.hpp"
#include "segue/json/json.hpp"

namespace segue {

/// The text being read, and what has been found wrong with it.
struct Document {
  std::string_view name;
  std::string_view text;
  std::string_view folder;
  std::vector<Problem> problems{};  ///< The first hundred.
  std::size_t problemCount = 0;

  [[nodiscard]] Problem problemWith(std::string message) const {
    return {Severity::error, std::move(message), ProblemCode::badBank, "", std::string(name)};
  }
};

/// One value of a document, or the absence of one. Reading an absent one gives nothing and reports nothing.
class Field {
 public:
  Field(Document& document, const Json* value, std::string place)
      : document_(&document), value_(value), place_(std::move(place)) {}

  [[nodiscard]] bool present() const { return value_ != nullptr; }
  [[nodiscard]] bool is(JsonType type) const { return present() && value_->type == type; }
  /// Only if it is present.
  [[nodiscard]] const Json& json() const { return *value_; }

  void report(std::string_view cause) const;
  /// Reports a value that is valid, but has no effect where it is. The bank is still a good one.
  void warn(std::string_view cause) const;
  /// Reports `must be <what>, not <this value>`.
  void reportExpected(std::string_view what) const;

  [[nodiscard]] std::optional<bool> truth() const;
  [[nodiscard]] std::optional<double> number(double min, double max) const;
  [[nodiscard]] std::optional<float> amount(float min, float max) const;
  [[nodiscard]] std::optional<int> count(int min, int max) const;
  [[nodiscard]] std::optional<float> milliseconds() const;
  /// Text that is not empty.
  [[nodiscard]] std::optional<std::string> name() const;
  /// A file's path, with the document's folder in front.
  [[nodiscard]] std::optional<std::string> path() const;
  [[nodiscard]] std::optional<FilePoint> point() const;
  /// One number, or a list of two in either order, such as `example`.
  [[nodiscard]] std::optional<std::pair<float, float>> interval(float min, float max, std::string_view example) const;
  /// An enumerator, from its spellings in order.
  template <typename Enum>
  [[nodiscard]] std::optional<Enum> choice(std::initializer_list<std::string_view> spellings) const {
    return choice<Enum>(std::span(spellings));
  }
  template <typename Enum>
  [[nodiscard]] std::optional<Enum> choice(std::span<const std::string_view> spellings) const {
    const auto index = indexAmong(spellings);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
  }

  /// A list's items.
  [[nodiscard]] std::vector<Field> items() const;
  /// A list's items, or this value alone.
  [[nodiscard]] std::vector<Field> oneOrMore() const;
  /// An object's members in order. Of a repeated key, only the last.
  [[nodiscard]] std::vector<Field> members() const;

  /// Whether this is an object. Reports each of its keys that is not among `keys`.
  [[nodiscard]] bool isObjectOf(const std::vector<std::string_view>& keys) const;
  /// The same for an entry that has a short form too. Anything but an object is reported as none of its `forms`.
  [[nodiscard]] bool isLongForm(std::string_view forms, const std::vector<std::string_view>& keys) const;
  [[nodiscard]] Field operator[](std::string_view key) const;
  /// The same, reporting if it is absent.
  [[nodiscard]] Field required(std::string_view key) const;

  /// Grows with each report about the document.
  [[nodiscard]] std::size_t problemCount() const { return document_->problemCount; }

 private:
  [[nodiscard]] std::optional<std::size_t> indexAmong(std::span<const std::string_view> spellings) const;
  [[nodiscard]] Field member(std::string_view key, const Json* value) const;
  [[nodiscard]] std::string withPlace(std::size_t offset, std::string_view cause) const;
  void reportAt(std::size_t offset, std::string_view cause) const;

  Document* document_;
  const Json* value_;
  std::string place_;  ///< Such as `rules[3].play`.
};

}  // namespace segue
