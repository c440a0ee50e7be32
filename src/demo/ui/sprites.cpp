#include "demo/ui/sprites.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "demo/ui/asset_file.hpp"

#define NANOSVG_IMPLEMENTATION
#define NANOSVGRAST_IMPLEMENTATION
#include <nanosvg.h>
#include <nanosvgrast.h>

namespace demo {
namespace {

constexpr float kCell = 200;
constexpr float kSizeStep = 1.1F;  ///< Near sizes share a texture.
constexpr float kMostPixels = 2048;

/// Hides every shape that is not part of that group, and gives one that is, if there is any.
const NSVGshape* isolate(NSVGimage& sheet, std::string_view id) {
  const NSVGshape* member = nullptr;
  for (NSVGshape* shape = sheet.shapes; shape != nullptr; shape = shape->next) {
    shape->flags = id == shape->id ? NSVG_FLAGS_VISIBLE : 0;
    if (shape->flags != 0) member = shape;
  }
  return member;
}

float cellStart(float low, float high) { return std::floor((low + high) / 2 / kCell) * kCell; }

}  // namespace

bool Sprites::load(const std::string& assetsFolder) {
  for (const char* sheet : {"cards", "creatures", "icons", "scenery"}) {
    auto text = loadFile(assetsFolder + "art/" + sheet + ".svg");
    if (!text) return false;
    sheets_.emplace_back(nsvgParse(text->data(), "px", 96), nsvgDelete);
  }
  return true;
}

SDL_Texture* Sprites::texture(std::string_view id, float pixels) {
  const float steps = std::ceil(std::log(std::clamp(pixels, 4.0F, kMostPixels)) / std::log(kSizeStep));
  const std::pair key{std::string(id), static_cast<int>(std::min(std::pow(kSizeStep, steps), kMostPixels))};
  auto found = textures_.find(key);
  if (found == textures_.end()) found = textures_.try_emplace(key, rasterise(id, key.second), SDL_DestroyTexture).first;
  return found->second.get();
}

SDL_Texture* Sprites::rasterise(std::string_view id, int pixels) {
  for (const auto& sheet : sheets_) {
    const NSVGshape* member = isolate(*sheet, id);
    if (member == nullptr) continue;
    const float scale = static_cast<float>(pixels) / kCell;
    const float* bounds = member->bounds;
    std::vector<unsigned char> rgba(static_cast<std::size_t>(pixels) * pixels * 4);
    NSVGrasterizer* rasteriser = nsvgCreateRasterizer();
    nsvgRasterize(rasteriser, sheet.get(), -cellStart(bounds[0], bounds[2]) * scale,
                  -cellStart(bounds[1], bounds[3]) * scale, scale, rgba.data(), pixels, pixels, pixels * 4);
    nsvgDeleteRasterizer(rasteriser);

    SDL_Texture* made = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, pixels, pixels);
    SDL_UpdateTexture(made, nullptr, rgba.data(), pixels * 4);
    SDL_SetTextureBlendMode(made, SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(made, SDL_ScaleModeLinear);
    return made;
  }
  return nullptr;
}

}  // namespace demo
