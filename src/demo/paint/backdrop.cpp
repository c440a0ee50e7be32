#include "demo/paint/backdrop.hpp"

#include <SDL.h>
#include <imgui_impl_sdlrenderer2.h>

namespace demo {

void Backdrop::show(const Canvas& canvas, Rect area, const std::string& name,
                    const std::function<void(const Canvas&)>& paint) {
  const Vec pixels{std::round(area.w * canvas.scale()), std::round(area.h * canvas.scale())};
  if (pixels != pixels_) {
    texture_ = {SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_TARGET,
                                  static_cast<int>(pixels.x), static_cast<int>(pixels.y)),
                SDL_DestroyTexture};
    pixels_ = pixels;
    forget();
  }
  // The window may be larger than any texture.
  if (!texture_) return paint(canvas);

  if (name != name_) {
    name_ = name;
    ImDrawList list(ImGui::GetDrawListSharedData());
    list._ResetForNewFrame();
    list.PushTextureID(ImGui::GetIO().Fonts->TexID);
    list.PushClipRect({0, 0}, {pixels.x, pixels.y});
    paint(canvas.onto(list));

    ImDrawData data;
    data.DisplaySize = {pixels.x, pixels.y};
    data.FramebufferScale = {1, 1};
    data.AddDrawList(&list);
    SDL_SetRenderTarget(renderer_, texture_.get());
    ImGui_ImplSDLRenderer2_RenderDrawData(&data);
    SDL_SetRenderTarget(renderer_, nullptr);
  }
  canvas.image(texture_.get(), area);
}

}  // namespace demo
