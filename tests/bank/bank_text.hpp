#pragma once

#include <doctest/doctest.h>

#include <string>

#include "segue/bank/bank_parser.hpp"

namespace segue::test {

/// Parses a bank that has these members after its version, which is alone on the first line.
inline ParsedBank parseMembers(const std::string& members) {
  return parseBank("{\"version\": 1,\n" + members + "}", "assets/audio.json");
}

inline std::string messagesOf(const std::vector<Problem>& problems) {
  std::string messages;
  for (const Problem& problem : problems) messages += (messages.empty() ? "" : "\n") + problem.message;
  return messages;
}

inline Bank cleanBank(const std::string& members) {
  const ParsedBank parsed = parseMembers(members);
  REQUIRE(messagesOf(parsed.problems) == "");
  return parsed.bank.value_or(Bank{});
}

}  // namespace segue::test
