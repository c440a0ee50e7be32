#include <immintrin.h>
#include <intrin.h>

#include <array>

#include "segue/dsp/isa/x86.hpp"

namespace segue {

bool processorHasAvx2() {
  constexpr int kFmaXsaveAndAvx = 1 << 12 | 1 << 27 | 1 << 28;
  constexpr int kAvx2 = 1 << 5;
  constexpr unsigned kSystemSavesWideRegisters = 6;
  std::array<int, 4> registers{};
  __cpuid(registers.data(), 1);
  if ((registers[2] & kFmaXsaveAndAvx) != kFmaXsaveAndAvx) return false;
  if ((_xgetbv(0) & kSystemSavesWideRegisters) != kSystemSavesWideRegisters) return false;
  __cpuidex(registers.data(), 7, 0);
  return (registers[1] & kAvx2) != 0;
}

}  // namespace segue
