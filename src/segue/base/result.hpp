#pragma once

#include <string>
#include <utility>
#include <variant>

namespace segue {

/// Why something could not be done, in words that can follow a file's name and a colon.
struct Failure {
  std::string cause;
};

/// A value, or the cause of there being none. Test it before taking either.
template <typename Value>
class [[nodiscard]] Result {
 public:
  Result(Value value) : state_(std::in_place_index<0>, std::move(value)) {}
  Result(Failure failure) : state_(std::in_place_index<1>, std::move(failure)) {}

  explicit operator bool() const { return state_.index() == 0; }
  Value& operator*() { return *std::get_if<0>(&state_); }
  const Value& operator*() const { return *std::get_if<0>(&state_); }
  Value* operator->() { return std::get_if<0>(&state_); }
  const Value* operator->() const { return std::get_if<0>(&state_); }
  [[nodiscard]] const Failure& failure() const { return *std::get_if<1>(&state_); }

 private:
  std::variant<Value, Failure> state_;
};

}  // namespace segue
