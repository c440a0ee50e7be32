#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "demo/ui/texture.hpp"

struct NSVGimage;

namespace demo {

/// The drawings in assets/art, each rasterised when it is first shown at a size.
class Sprites {
 public:
  explicit Sprites(SDL_Renderer* renderer) : renderer_(renderer) {}

  /// On failure, `SDL_GetError` says why.
  [[nodiscard]] bool load(const std::string& assetsFolder);
  /// A square of that many pixels or slightly more. Null if no group in the sheets has that id.
  [[nodiscard]] SDL_Texture* texture(std::string_view id, float pixels);
  void forgetTextures() { textures_.clear(); }

 private:
  [[nodiscard]] SDL_Texture* rasterise(std::string_view id, int pixels);

  SDL_Renderer* renderer_;
  std::vector<std::unique_ptr<NSVGimage, void (*)(NSVGimage*)>> sheets_;
  std::map<std::pair<std::string, int>, Texture> textures_;
};

}  // namespace demo
