// Stand-ins that keep unused parts of libraries out of Segue's own modules, which every player downloads.
#include <cstdlib>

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
}
// NOLINTEND(*-reserved-identifier)
