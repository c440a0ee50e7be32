#include <wasm_simd128.h>

#include <array>

#include "segue/dsp/scalar_kernels.hpp"
#include "segue/dsp/vector_kernels.hpp"

namespace segue {
namespace {

struct WasmSimd {
  using Floats = v128_t;
  static constexpr std::size_t kWidth = 4;

  static Floats load(const float* from) { return wasm_v128_load(from); }
  static void store(float* to, Floats values) { wasm_v128_store(to, values); }
  static void storeInTurn(float* to, Floats a, Floats b) {
    store(to, wasm_i32x4_shuffle(a, b, 0, 4, 1, 5));
    store(to + kWidth, wasm_i32x4_shuffle(a, b, 2, 6, 3, 7));
  }
  static Floats splat(float value) { return wasm_f32x4_splat(value); }
  static Floats add(Floats a, Floats b) { return wasm_f32x4_add(a, b); }
  static Floats subtract(Floats a, Floats b) { return wasm_f32x4_sub(a, b); }
  static Floats multiply(Floats a, Floats b) { return wasm_f32x4_mul(a, b); }
  static Floats multiplyAdd(Floats a, Floats b, Floats c) { return add(multiply(a, b), c); }
  static Floats max(Floats a, Floats b) { return wasm_f32x4_pmax(a, b); }
  static Floats addPairs(Floats a, Floats b) {
    return add(wasm_i32x4_shuffle(a, b, 0, 2, 4, 6), wasm_i32x4_shuffle(a, b, 1, 3, 5, 7));
  }
  static Floats sums(const Floats* v) { return addPairs(addPairs(v[0], v[1]), addPairs(v[2], v[3])); }
};

constexpr Kernels kWasmSimdKernels = VectorKernels<WasmSimd>::named("WASM SIMD");
constexpr std::array kAll{&kWasmSimdKernels, &kScalarKernels};

}  // namespace

std::span<const Kernels* const> availableKernels() { return kAll; }

}  // namespace segue
