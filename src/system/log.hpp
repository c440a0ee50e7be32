#pragma once

#include <cstdio>

#include "segue/events.hpp"

namespace segue {

inline void logToStandardError(const Problem& problem) {
  const char* severity = problem.severity == Severity::error ? "error" : "warning";
  static_cast<void>(std::fprintf(stderr, "segue: %s: %s\n", severity, problem.message.c_str()));
}

}  // namespace segue
