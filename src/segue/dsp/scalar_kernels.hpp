#pragma once

#include "segue/dsp/kernels.hpp"

namespace segue {

/// The reference for the vector kernels, and the fallback on other processors.
extern const Kernels kScalarKernels;

}  // namespace segue
