#pragma once

#include <memory>

struct SDL_Renderer;
struct SDL_Texture;

namespace demo {

using Texture = std::unique_ptr<SDL_Texture, void (*)(SDL_Texture*)>;

}  // namespace demo
