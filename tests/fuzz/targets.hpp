// What libFuzzer drives. Each target takes any bytes, and aborts if a promise of its parser is broken.
#pragma once

#include <cstdio>
#include <cstdlib>

#include "segue/decode/bytes.hpp"

namespace segue::fuzz {

void sniffing(ByteView input);
void mp3Headers(ByteView input);
void loopTags(ByteView input);
void decoder(ByteView input);
void bank(ByteView input);
void settings(ByteView input);
void script(ByteView input);
void savedState(ByteView input);

inline void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "Broken promise: %s\n", promise);
  std::abort();
}

}  // namespace segue::fuzz
