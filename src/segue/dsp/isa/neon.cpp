#include <arm_neon.h>

#include <array>

#include "segue/dsp/scalar_kernels.hpp"
#include "segue/dsp/vector_kernels.hpp"

namespace segue {
namespace {

struct Neon {
  using Floats = float32x4_t;
  static constexpr std::size_t kWidth = 4;

  static Floats load(const float* from) { return vld1q_f32(from); }
  static void store(float* to, Floats values) { vst1q_f32(to, values); }
  static void storeInTurn(float* to, Floats a, Floats b) {
    store(to, vzip1q_f32(a, b));
    store(to + kWidth, vzip2q_f32(a, b));
  }
  static Floats splat(float value) { return vdupq_n_f32(value); }
  static Floats add(Floats a, Floats b) { return vaddq_f32(a, b); }
  static Floats subtract(Floats a, Floats b) { return vsubq_f32(a, b); }
  static Floats multiply(Floats a, Floats b) { return vmulq_f32(a, b); }
  static Floats multiplyAdd(Floats a, Floats b, Floats c) { return vfmaq_f32(c, a, b); }
  static Floats max(Floats a, Floats b) { return vmaxq_f32(a, b); }
  static Floats addPairs(Floats a, Floats b) { return vpaddq_f32(a, b); }
  static Floats sums(const Floats* v) { return addPairs(addPairs(v[0], v[1]), addPairs(v[2], v[3])); }
};

constexpr Kernels kNeonKernels = VectorKernels<Neon>::named("NEON");
constexpr std::array kAll{&kNeonKernels, &kScalarKernels};

}  // namespace

std::span<const Kernels* const> availableKernels() { return kAll; }

}  // namespace segue
