#include <immintrin.h>

#include "segue/dsp/isa/x86.hpp"
#include "segue/dsp/vector_kernels.hpp"

namespace segue {
namespace {

struct Avx2 {
  using Floats = __m256;
  static constexpr std::size_t kWidth = 8;

  static Floats load(const float* from) { return _mm256_loadu_ps(from); }
  static void store(float* to, Floats values) { _mm256_storeu_ps(to, values); }
  static void storeInTurn(float* to, Floats a, Floats b) {
    const Floats low = _mm256_unpacklo_ps(a, b);
    const Floats high = _mm256_unpackhi_ps(a, b);
    store(to, _mm256_permute2f128_ps(low, high, 0x20));
    store(to + kWidth, _mm256_permute2f128_ps(low, high, 0x31));
  }
  static Floats splat(float value) { return _mm256_set1_ps(value); }
  static Floats add(Floats a, Floats b) { return _mm256_add_ps(a, b); }
  static Floats subtract(Floats a, Floats b) { return _mm256_sub_ps(a, b); }
  static Floats multiply(Floats a, Floats b) { return _mm256_mul_ps(a, b); }
  static Floats multiplyAdd(Floats a, Floats b, Floats c) { return _mm256_fmadd_ps(a, b, c); }
  static Floats max(Floats a, Floats b) { return _mm256_max_ps(a, b); }
  static Floats addPairs(Floats a, Floats b) {
    return add(_mm256_shuffle_ps(a, b, 0x88), _mm256_shuffle_ps(a, b, 0xDD));
  }
  static Floats sums(const Floats* v) {
    const Floats first = addPairs(addPairs(v[0], v[1]), addPairs(v[2], v[3]));
    const Floats second = addPairs(addPairs(v[4], v[5]), addPairs(v[6], v[7]));
    return add(_mm256_blend_ps(first, second, 0xF0), _mm256_permute2f128_ps(first, second, 0x21));
  }
};

}  // namespace

constinit const Kernels kAvx2Kernels = VectorKernels<Avx2>::named("AVX2");

}  // namespace segue
