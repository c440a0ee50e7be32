#pragma once

#include <functional>
#include <string>

#include "demo/ui/canvas.hpp"
#include "demo/ui/texture.hpp"

namespace demo {

/// Keeps the scenery as one texture, so that its thousands of strokes are painted once and not in every frame.
class Backdrop {
 public:
  explicit Backdrop(SDL_Renderer* renderer) : renderer_(renderer) {}

  /// Covers `area`, which starts at the origin. Calls `paint` only if the name or the size has changed.
  void show(const Canvas& canvas, Rect area, const std::string& name, const std::function<void(const Canvas&)>& paint);
  void forget() { name_.clear(); }

 private:
  SDL_Renderer* renderer_;
  Texture texture_{nullptr, nullptr};
  std::string name_;
  Vec pixels_;
};

}  // namespace demo
