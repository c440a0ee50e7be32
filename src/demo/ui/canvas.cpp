#include "demo/ui/canvas.hpp"

#include <cmath>

namespace demo {
namespace {

constexpr int kSpriteGrid = 4;

Vec turned(Vec point, float radians) {
  const float sine = std::sin(radians);
  const float cosine = std::cos(radians);
  return {point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

float opacityOf(const ImDrawVert& vertex) { return static_cast<float>(vertex.col >> 24U) / 255; }

}  // namespace

ImVec2 Canvas::wholePixels(Vec point) const { return {std::round(point.x * scale_), std::round(point.y * scale_)}; }

void Canvas::fill(Rect rect, Colour colour, float radius) const {
  list_->AddRectFilled(wholePixels(rect.at(0, 0)), wholePixels(rect.at(1, 1)), colour, radius * scale_);
}

void Canvas::gradient(Rect rect, Colour top, Colour bottom, float radius) const {
  const int first = mark();
  fill(rect, kWhite, radius);
  for (int index = first; index < mark(); ++index) {
    ImDrawVert& vertex = list_->VtxBuffer[index];
    vertex.col = fade(mix(top, bottom, (vertex.pos.y / scale_ - rect.y) / rect.h), opacityOf(vertex));
  }
}

void Canvas::outline(Rect rect, Colour colour, float radius, float width) const {
  list_->AddRect(wholePixels(rect.at(0, 0)), wholePixels(rect.at(1, 1)), colour, radius * scale_, 0,
                 std::max(1.0F, std::round(width * scale_)));
}

void Canvas::disc(Vec centre, float radius, Colour colour) const {
  list_->AddCircleFilled(pixels(centre), radius * scale_, colour);
}

void Canvas::ring(Vec centre, float radius, Colour colour, float width) const {
  list_->AddCircle(pixels(centre), radius * scale_, colour, 0, width * scale_);
}

void Canvas::line(Vec from, Vec to, Colour colour, float width) const {
  list_->AddLine(pixels(from), pixels(to), colour, width * scale_);
}

void Canvas::triangle(Vec a, Vec b, Vec c, Colour colour) const {
  // Dear ImGui smooths only the edges of clockwise shapes.
  if ((b.x - a.x) * (c.y - a.y) < (b.y - a.y) * (c.x - a.x)) std::swap(b, c);
  list_->AddTriangleFilled(pixels(a), pixels(b), pixels(c), colour);
}

void Canvas::diamond(Vec centre, float radius, Colour colour) const {
  list_->AddNgonFilled(pixels(centre), radius * scale_, colour, 4);
}

void Canvas::quad(const std::array<Vec, 4>& corners, const std::array<Colour, 4>& colours) const {
  const int first = mark();
  const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
  list_->PrimReserve(6, 4);
  list_->PrimQuadUV(pixels(corners[0]), pixels(corners[1]), pixels(corners[2]), pixels(corners[3]), white, white, white,
                    white, kWhite);
  for (int index = 0; index < 4; ++index) list_->VtxBuffer[first + index].col = colours[index];
}

void Canvas::stamp(Stamp kind, Vec centre, Vec radii, float radians, Colour colour) const {
  const auto [first, last] = atlas_->corners(kind);
  const Vec along = turned({radii.x, 0}, radians);
  const Vec across = turned({0, radii.y}, radians);
  list_->PrimReserve(6, 4);
  list_->PrimQuadUV(pixels(centre - along - across), pixels(centre + along - across), pixels(centre + along + across),
                    pixels(centre - along + across), first, {last.x, first.y}, last, {first.x, last.y}, colour);
}

void Canvas::image(SDL_Texture* texture, Rect rect) const {
  list_->AddImage(texture, wholePixels(rect.at(0, 0)), wholePixels(rect.at(1, 1)));
}

void Canvas::sprite(std::string_view id, Rect square, const Pose& pose) const {
  SDL_Texture* texture = sprites_->texture(id, square.w * scale_);
  if (texture == nullptr) return;
  const auto bent = [&](ImVec2 uv) {
    const float out = (uv.x - 0.5F) * (pose.mirrored ? -1.0F : 1.0F);
    const float up = 1 - uv.y;
    return pixels(square.at(0.5F + out * (1 - pose.stretch / 2) + pose.lean * up * up,
                            1 - up * (1 + pose.stretch) - pose.flap * 4 * out * out));
  };
  const int cells = pose.lean == 0 && pose.flap == 0 ? 1 : kSpriteGrid;
  const float step = 1.0F / static_cast<float>(cells);
  list_->PushTextureID(texture);
  list_->PrimReserve(6 * cells * cells, 4 * cells * cells);
  for (int row = 0; row < cells; ++row) {
    for (int column = 0; column < cells; ++column) {
      const ImVec2 a{step * static_cast<float>(column), step * static_cast<float>(row)};
      const ImVec2 b{a.x + step, a.y};
      const ImVec2 c{a.x + step, a.y + step};
      const ImVec2 d{a.x, a.y + step};
      list_->PrimQuadUV(bent(a), bent(b), bent(c), bent(d), a, b, c, d, pose.tint);
    }
  }
  list_->PopTextureID();
}

void Canvas::transform(int mark, Vec pivot, float radians, float zoom, float opacity) const {
  for (int index = mark; index < list_->VtxBuffer.Size; ++index) {
    ImDrawVert& vertex = list_->VtxBuffer[index];
    const Vec from = Vec{vertex.pos.x, vertex.pos.y} * (1 / scale_) - pivot;
    vertex.pos = pixels(pivot + turned(from, radians) * zoom);
    vertex.col = fade(vertex.col, opacity);
  }
}

}  // namespace demo
