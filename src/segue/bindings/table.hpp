// The table of calls, from which a script has its verbs and JavaScript its methods.
//
// Each topic has one file in this folder, with everything that C, scripts and JavaScript need of it: its C functions,
// the readers of its options, the writers of its answers, and its rows of this table.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "segue/bindings/call.hpp"

namespace segue::bindings {

struct Row {
  /// Its name in JavaScript, if it has one. A name that starts with "sound." is a method of a sound's handle.
  std::string_view method;
  /// Its name in a script, if it has one.
  std::string_view verb;
  /// What the first argument is, in words that can follow "expected". Empty if the call has no subject.
  std::string_view subject;
  /// Reads the arguments and makes the call. To find a script's mistakes, it is also run on a service that does
  /// nothing. So it must read the same keys whatever the service says, and change nothing but through `call`.
  void (*run)(Call& call);
};

using Rows = std::span<const Row>;

[[nodiscard]] Rows gameRows();
[[nodiscard]] Rows soundRows();
[[nodiscard]] Rows musicRows();
[[nodiscard]] Rows loadingRows();
[[nodiscard]] Rows settingsRows();
[[nodiscard]] Rows serviceRows();
[[nodiscard]] Rows inspectionRows();

[[nodiscard]] inline std::vector<const Row*> allRows() {
  std::vector<const Row*> all;
  for (const Rows topic :
       {gameRows(), soundRows(), musicRows(), loadingRows(), settingsRows(), serviceRows(), inspectionRows()}) {
    for (const Row& row : topic) all.push_back(&row);
  }
  return all;
}

}  // namespace segue::bindings
