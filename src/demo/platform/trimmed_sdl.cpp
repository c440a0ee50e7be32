// Stand-ins that keep unused parts of SDL out of the page's download. The linker is told to send each function's calls
// here, and then drops all that only that function needed. Each answers as SDL does for what it cannot do.
#include <cstddef>
#include <cstdint>

// NOLINTBEGIN(*-reserved-identifier): the names are the linker's and SDL's.
extern "C" {

// SDL2_mixer reads music tags through these character tables, but it is never given any music.
char* __wrap_SDL_iconv_string(const char*, const char*, const char*, std::size_t) { return nullptr; }

// No texture is YUV.
void* __wrap_SDL_SW_CreateYUVTexture(std::uint32_t, int, int) { return nullptr; }
int __wrap_SDL_SW_UpdateYUVTexture(void*, void*, void*, int) { return -1; }
int __wrap_SDL_SW_CopyYUVToRGB(void*, void*, std::uint32_t, int, int, void*, int) { return -1; }
int __wrap_SDL_ConvertPixels_YUV_to_RGB(int, int, std::uint32_t, void*, int, std::uint32_t, void*, int) { return -1; }
int __wrap_SDL_ConvertPixels_RGB_to_YUV(int, int, std::uint32_t, void*, int, std::uint32_t, void*, int) { return -1; }
int __wrap_SDL_ConvertPixels_YUV_to_YUV(int, int, std::uint32_t, void*, int, std::uint32_t, void*, int) { return -1; }

// No surface has a palette or is run-length encoded.
void* __wrap_SDL_CalculateBlit0(void*) { return nullptr; }
void* __wrap_SDL_CalculateBlit1(void*) { return nullptr; }
int __wrap_SDL_RLESurface(void*) { return -1; }
void __wrap_SDL_UnRLESurface(void*, int) {}

// Dear ImGui draws only triangles, so the renderer for browsers without WebGL needs no lines or points.
int __wrap_SDL_DrawLines(void*, void*, int, std::uint32_t) { return -1; }
int __wrap_SDL_DrawPoints(void*, void*, int, std::uint32_t) { return -1; }
int __wrap_SDL_BlendLines(void*, void*, int, int, std::uint8_t, std::uint8_t, std::uint8_t, std::uint8_t) { return -1; }
int __wrap_SDL_BlendPoints(void*, void*, int, int, std::uint8_t, std::uint8_t, std::uint8_t, std::uint8_t) {
  return -1;
}
}
// NOLINTEND(*-reserved-identifier)
