// Stand-ins that keep unused parts of libraries out of Segue's own modules and the demo, which every player downloads.
#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>

// NOLINTBEGIN(*-reserved-identifier): the names are the linker's and the libraries'.
extern "C" {

// libvorbis's tables of functions name its encoder, which a decoder never calls. The linker is told to send the
// encoder's calls here, and then drops all that only they needed.
void __wrap__vp_psy_init(void*, void*, void*, int, long) { __builtin_trap(); }
void __wrap__vp_noisemask(void*, void*, void*) { __builtin_trap(); }
void __wrap__vp_tonemask(void*, void*, void*, float, float) { __builtin_trap(); }
void __wrap__vp_offset_and_mix(void*, void*, void*, int, void*, void*, void*) { __builtin_trap(); }
void __wrap__vp_couple_quantize_normalize(int, void*, void*, void*, void*, void*, void*, int, int) { __builtin_trap(); }
void __wrap_drft_init(void*, int) { __builtin_trap(); }
void __wrap_drft_forward(void*, void*) { __builtin_trap(); }
void __wrap_mdct_forward(void*, void*, void*) { __builtin_trap(); }
void* __wrap_floor1_fit(void*, void*, void*, void*) { __builtin_trap(); }
void* __wrap_floor1_interpolate_fit(void*, void*, void*, void*, int) { __builtin_trap(); }
int __wrap_floor1_encode(void*, void*, void*, void*, void*) { __builtin_trap(); }
int __wrap_vorbis_book_init_encode(void*, void*) { __builtin_trap(); }
void __wrap__vorbis_apply_window(void*, void*, void*, int, int, int) { __builtin_trap(); }

/// libvorbis's tables of windows would be 28 kB of the download. This gives the very same numbers, which have ten
/// decimals. A window is worked out when it is first used, in some tens of microseconds.
const float* __wrap__vorbis_window_get(int sizeIndex) {
  // Each lies at the offset that is its length, from 32 to 4,096.
  static std::array<float, 8192> windows;
  const std::size_t length = std::size_t{32} << sizeIndex;
  float* window = windows.data() + length;
  if (window[length - 1] != 0) return window;
  constexpr double kQuarterTurn = std::numbers::pi / 2;
  for (std::size_t i = 0; i < length; ++i) {
    const double rise = std::sin((static_cast<double>(i) + 0.5) / static_cast<double>(length) * kQuarterTurn);
    window[i] = static_cast<float>(std::round(std::sin(kQuarterTurn * rise * rise) * 1e10) / 1e10);
  }
  return window;
}
}
// NOLINTEND(*-reserved-identifier)
