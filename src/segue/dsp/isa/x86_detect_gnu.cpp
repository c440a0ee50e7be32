#include "segue/dsp/isa/x86.hpp"

namespace segue {

bool processorHasAvx2() {
  __builtin_cpu_init();
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
}

}  // namespace segue
