#pragma once

#include "segue/dsp/kernels.hpp"

namespace segue {

/// In a file of its own, the only one compiled for AVX2 and FMA.
extern const Kernels kAvx2Kernels;

/// Each family of compilers asks in its own way.
[[nodiscard]] bool processorHasAvx2();

}  // namespace segue
