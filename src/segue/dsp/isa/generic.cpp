#include <array>

#include "segue/dsp/scalar_kernels.hpp"

namespace segue {
namespace {

constexpr std::array kAll{&kScalarKernels};

}  // namespace

std::span<const Kernels* const> availableKernels() { return kAll; }

}  // namespace segue
