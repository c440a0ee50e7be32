#pragma once

#include "segue/dsp/kernels.hpp"

namespace segue {

/// The reference for the vector kernels, and the fallback on other processors.
// NOLINTNEXTLINE(bugprone-dynamic-static-initializers): its definition is constinit.
extern const Kernels kScalarKernels;

}  // namespace segue
