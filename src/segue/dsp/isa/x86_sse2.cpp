#include <emmintrin.h>

#include <array>

#include "segue/dsp/isa/x86.hpp"
#include "segue/dsp/scalar_kernels.hpp"
#include "segue/dsp/vector_kernels.hpp"

namespace segue {
namespace {

struct Sse2 {
  using Floats = __m128;
  static constexpr std::size_t kWidth = 4;

  static Floats load(const float* from) { return _mm_loadu_ps(from); }
  static void store(float* to, Floats values) { _mm_storeu_ps(to, values); }
  static void storeInTurn(float* to, Floats a, Floats b) {
    store(to, _mm_unpacklo_ps(a, b));
    store(to + kWidth, _mm_unpackhi_ps(a, b));
  }
  static Floats splat(float value) { return _mm_set1_ps(value); }
  static Floats add(Floats a, Floats b) { return _mm_add_ps(a, b); }
  static Floats subtract(Floats a, Floats b) { return _mm_sub_ps(a, b); }
  static Floats multiply(Floats a, Floats b) { return _mm_mul_ps(a, b); }
  static Floats multiplyAdd(Floats a, Floats b, Floats c) { return add(multiply(a, b), c); }
  static Floats max(Floats a, Floats b) { return _mm_max_ps(a, b); }
  static Floats addPairs(Floats a, Floats b) { return add(_mm_shuffle_ps(a, b, 0x88), _mm_shuffle_ps(a, b, 0xDD)); }
  static Floats sums(const Floats* v) { return addPairs(addPairs(v[0], v[1]), addPairs(v[2], v[3])); }
};

constexpr Kernels kSse2Kernels = VectorKernels<Sse2>::named("SSE2");
constexpr std::array kAll{&kAvx2Kernels, &kSse2Kernels, &kScalarKernels};

}  // namespace

std::span<const Kernels* const> availableKernels() { return std::span(kAll).subspan(processorHasAvx2() ? 0 : 1); }

}  // namespace segue
